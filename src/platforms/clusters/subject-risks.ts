import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { Check, forEach } from '../../model/findings/check';
import { derived, Estate } from '../../model/objects/estate';
import { isBuiltIn, Manifest } from '../../model/objects/manifest';
import { quote } from '../../model/support/text';
import { CLUSTER_ROLE_BINDING, ROLE_BINDING } from '../kubernetes/kinds';
import { BINDING_KINDS, CLUSTER_BINDING, GLOBAL_ROLE, ROLE_TEMPLATE } from '../rancher/kinds';

const EVERYONE: Readonly<Record<string, string>> = {
  'user system:anonymous': 'anyone who can reach the API server',
  'group system:unauthenticated': 'anyone who can reach the API server',
  'group system:authenticated': 'every user and service account',
  'group system:cattle:authenticated': 'everyone who can log in to Rancher',
  'group system:serviceaccounts': 'every service account',
};

interface NamedSubject {
  readonly binding: Manifest;
  readonly field: string;
  /** As "kind name", with the kind in lower case. */
  readonly subject: string;
}

/** The subjects of Kubernetes bindings, and those of Rancher bindings that name a system user or group. */
const subjectsIn = derived((estate): NamedSubject[] => {
  const found: NamedSubject[] = [];
  for (const binding of [...estate.managed(ROLE_BINDING), ...estate.managed(CLUSTER_ROLE_BINDING)]) {
    binding.body.subjects?.forEach(({ kind = '', name }, index) =>
      found.push({ binding, field: `/subjects/${index}`, subject: `${kind.toLowerCase()} ${name}` }),
    );
  }
  for (const binding of BINDING_KINDS.flatMap((kind) => estate.managed(kind))) {
    for (const field of ['userName', 'groupName', 'groupPrincipalName'] as const) {
      const name = binding.body[field];
      if (!name?.startsWith('system:')) continue;
      found.push({ binding, field: `/${field}`, subject: `${field === 'userName' ? 'user' : 'group'} ${name}` });
    }
  }
  return found;
});

function forEachSubject(visit: (subject: string, report: (message: string) => void) => void): Check['run'] {
  return (estate, report) => {
    for (const { binding, field, subject } of subjectsIn(estate)) {
      visit(subject, (message) => report(binding, field, message));
    }
  };
}

/** Risks in who gets a role and how. They do not depend on its rules. */
export const SUBJECT_RISK_CHECKS: readonly Check[] = [
  {
    id: 'risk-everyone',
    effect: 'risk',
    summary: 'A role is bound to everyone, as through `system:authenticated` or `system:anonymous`.',
    remedy: 'Bind it to the groups that need it.',
    run: forEachSubject((subject, report) => {
      if (Object.hasOwn(EVERYONE, subject))
        report(`${subject} means ${EVERYONE[subject]}; bind the role to the groups that need it`);
    }),
  },
  {
    id: 'risk-masters-group',
    effect: 'risk',
    summary: 'A role is bound to `system:masters`, whose members bypass RBAC and cannot be revoked.',
    remedy: 'Give these people an ordinary group.',
    run: forEachSubject((subject, report) => {
      if (subject === 'group system:masters')
        report('members of system:masters bypass RBAC, so no binding limits or revokes them; use an ordinary group');
    }),
  },
  {
    id: 'risk-default-service-account',
    effect: 'risk',
    summary: "A role is bound to a namespace's `default` service account, which its pods share.",
    remedy: 'Give the workload a service account of its own.',
    run: forEachSubject((subject, report) => {
      if (/^(serviceaccount |user system:serviceaccount:[^:]+:)default$/.test(subject))
        report("every pod of the namespace that names no service account runs as 'default'; give the workload its own");
    }),
  },
  {
    id: 'risk-local-cluster',
    effect: 'risk',
    summary: "A cluster role is bound in the `local` cluster, which stores all of Rancher's access objects.",
    remedy: 'Bind it in a downstream cluster, or acknowledge it with a reason.',
    run: forEach(CLUSTER_BINDING, ({ body }, report) => {
      if (body.clusterName !== LOCAL_CLUSTER) return;
      report(
        '/clusterName',
        `${quote(body.roleTemplateName ?? '')} will apply to Rancher's own objects and secrets, which the local cluster stores`,
      );
    }),
  },
  {
    id: 'risk-default-role',
    effect: 'risk',
    severity: 'note',
    summary: 'A default role grants access with no binding in Git. A warning where it is given to every new user.',
    remedy: 'Bind the role to groups, or acknowledge it with a reason.',
    run(estate: Estate, report) {
      for (const role of estate.managed(GLOBAL_ROLE)) {
        if (role.body.newUserDefault && !isBuiltIn(role))
          report(role, '/newUserDefault', 'every new user gets this role, with no binding in Git', 'warning');
      }
      for (const role of estate.managed(ROLE_TEMPLATE)) {
        const { context, locked } = role.body;
        const field = context === 'cluster' ? 'clusterCreatorDefault' : 'projectCreatorDefault';
        if (context && role.body[field] && !locked && !isBuiltIn(role))
          report(role, `/${field}`, `whoever creates a ${context} gets this role, with no binding in Git`);
      }
    },
  },
  {
    id: 'risk-every-cluster',
    effect: 'risk',
    severity: 'note',
    summary: 'A global role reaches every downstream cluster, including those added later.',
    remedy: 'Use cluster bindings where only some clusters are meant.',
    run: forEach(GLOBAL_ROLE, (role, report) => {
      const field = (['inheritedClusterRoles', 'inheritedNamespacedRules'] as const).find(
        (each) => Object.keys(role.body[each] ?? {}).length > 0,
      );
      if (field && !isBuiltIn(role))
        report(`/${field}`, 'this applies in every downstream cluster, including those added later');
    }),
  },
  {
    id: 'risk-external-template',
    effect: 'risk',
    severity: 'note',
    summary: "An external template's rights are in a ClusterRole, which can change without a change here.",
    remedy: 'Keep that ClusterRole under the same review, or write the rules in the template.',
    run: forEach(ROLE_TEMPLATE, (role, report) => {
      if (role.body.external && !isBuiltIn(role))
        report(
          '/external',
          `whoever can write ClusterRole ${quote(role.name)} in a cluster decides what this grants there`,
        );
    }),
  },
];
