import type { Check, Report } from '../../model/check';
import type { Estate } from '../../model/estate';
import { pointer } from '../../model/json';
import type { Manifest } from '../../model/manifest';
import { isDnsSubdomain, isLabelValue, isQualifiedName } from '../../model/names';
import { didYouMean, listed, quote } from '../../model/text';
import { checkLabels, isPathSegment } from '../common/metadata-checks';
import {
  CLUSTER_ROLE,
  CLUSTER_ROLE_BINDING,
  LabelSelector,
  RBAC_GROUP,
  ROLE,
  ROLE_BINDING,
  RoleBindingFields,
  RoleFields,
} from './kinds';
import { clusterRolesIn } from './roles';

type Binding = Manifest<RoleBindingFields>;

function bindings(estate: Estate): Binding[] {
  return [...estate.managed(ROLE_BINDING), ...estate.managed(CLUSTER_ROLE_BINDING)];
}

/** The role that a binding names, if it is known. */
export function boundRole(estate: Estate, binding: Binding): Manifest<RoleFields> | undefined {
  const { kind, name = '' } = binding.body.roleRef ?? {};
  return kind === ROLE.kind
    ? estate.find(ROLE, name, binding.namespace, binding.destination)
    : clusterRolesIn(estate, binding.destination).get(name);
}

function checkRoleRef(binding: Binding, report: Report): void {
  const { apiGroup, kind = '', name = '' } = binding.body.roleRef ?? {};
  const kinds = binding.type === ROLE_BINDING ? [ROLE.kind, CLUSTER_ROLE.kind] : [CLUSTER_ROLE.kind];
  if (apiGroup && apiGroup !== RBAC_GROUP) {
    report(binding, '/roleRef/apiGroup', `roleRef.apiGroup is ${quote(apiGroup)}; use ${quote(RBAC_GROUP)}`);
  }
  if (!kinds.includes(kind)) {
    report(binding, '/roleRef/kind', `a ${binding.kind} cannot refer to ${quote(kind)}; use ${listed(kinds, 'or')}`);
  }
  if (!isPathSegment(name)) report(binding, '/roleRef/name', `${quote(name)} cannot be a role's name; name a role`);
}

function checkSubjects(binding: Binding, report: Report): void {
  binding.body.subjects?.forEach(({ apiGroup, kind = '', name = '', namespace }, index) => {
    const refuse = (key: string, message: string): void => report(binding, pointer('subjects', index, key), message);
    if (name === '') refuse('name', 'the subject has no name; add one');
    if (kind === 'ServiceAccount') {
      if (name !== '' && !isDnsSubdomain(name)) refuse('name', `${quote(name)} cannot be a service account's name`);
      if (apiGroup) refuse('apiGroup', `a ServiceAccount is not in ${quote(apiGroup)}; remove apiGroup`);
      if (!namespace && binding.type === CLUSTER_ROLE_BINDING) {
        refuse('namespace', `service account ${quote(name)} needs its namespace in a ClusterRoleBinding`);
      }
    } else if (kind !== 'User' && kind !== 'Group') {
      refuse('kind', `subject kind ${quote(kind)} is not known; use User, Group or ServiceAccount`);
    } else if (apiGroup && apiGroup !== RBAC_GROUP) {
      refuse('apiGroup', `a ${kind} is not in ${quote(apiGroup)}; use ${quote(RBAC_GROUP)}`);
    }
  });
}

function checkSelector(role: Manifest, field: string, selector: LabelSelector, report: Report): void {
  checkLabels(role, `${field}/matchLabels`, selector.matchLabels, report);
  selector.matchExpressions?.forEach(({ key = '', operator, values = [] }, index) => {
    const at = `${field}/matchExpressions/${index}`;
    const needsValues = operator === 'In' || operator === 'NotIn';
    if (!isQualifiedName(key)) report(role, `${at}/key`, `${quote(key)} is not a valid label key`);
    if (needsValues !== values.length > 0) {
      report(role, `${at}/operator`, `${operator} ${needsValues ? 'needs at least one value' : 'takes no values'}`);
    }
    values.forEach((value, position) => {
      if (!isLabelValue(value)) report(role, `${at}/values/${position}`, `${quote(value)} is not a valid label value`);
    });
  });
}

export const RBAC_CHECKS: readonly Check[] = [
  {
    id: 'kubernetes-invalid-binding',
    effect: 'refused',
    summary: 'A RoleBinding or ClusterRoleBinding has a malformed `roleRef` or subject.',
    remedy: 'Correct the field that the message names.',
    run(estate, report) {
      for (const binding of bindings(estate)) {
        checkRoleRef(binding, report);
        checkSubjects(binding, report);
      }
    },
  },
  {
    id: 'kubernetes-unseen-role',
    effect: 'unanalysed',
    summary: 'A binding names a Role or ClusterRole that is neither stock nor in the input.',
    remedy: 'Add its manifest, or list an export of it under `existing`.',
    run(estate, report) {
      for (const binding of bindings(estate)) {
        const { kind = '', name } = binding.body.roleRef ?? {};
        if (!name || boundRole(estate, binding)) continue;
        const known =
          kind === ROLE.kind
            ? estate.all(ROLE).flatMap((role) => (role.namespace === binding.namespace ? [role.name] : []))
            : clusterRolesIn(estate, binding.destination).keys();
        const message = `${kind} ${quote(name)} is not in the input, so what this grants is not known`;
        report(binding, '/roleRef/name', message + didYouMean(name, known));
      }
    },
  },
  {
    id: 'kubernetes-invalid-aggregation',
    effect: 'refused',
    summary: 'An `aggregationRule` has no selector, or a malformed one.',
    remedy: 'Give at least one valid label selector.',
    run(estate, report) {
      const field = '/aggregationRule/clusterRoleSelectors';
      for (const role of estate.managed(CLUSTER_ROLE)) {
        if (!role.body.aggregationRule) continue;
        const selectors = role.body.aggregationRule.clusterRoleSelectors ?? [];
        if (selectors.length === 0) report(role, field, 'aggregationRule has no selector; add one, or remove it');
        selectors.forEach((selector, index) => checkSelector(role, `${field}/${index}`, selector, report));
      }
    },
  },
  {
    id: 'kubernetes-aggregate-with-rules',
    effect: 'ineffective',
    summary: 'A ClusterRole has both an `aggregationRule` and rules, which the controller overwrites.',
    remedy: 'Move the rules to a ClusterRole that the selector matches.',
    onCreateOnly: true,
    run(estate, report) {
      for (const role of estate.managed(CLUSTER_ROLE)) {
        if (!role.body.aggregationRule || !role.body.rules?.length) continue;
        report(role, '/rules', 'aggregation overwrites these rules; move them to a ClusterRole that it selects');
      }
    },
  },
];
