import type { Check, Report } from '../../model/findings/check';
import { pointer } from '../../model/support/json';
import type { Manifest } from '../../model/objects/manifest';
import { isDnsSubdomain } from '../../model/objects/names';
import { listed, quote } from '../../model/support/text';
import { isPathSegment } from '../common/metadata-checks';
import { CLUSTER_ROLE, CLUSTER_ROLE_BINDING, RBAC_GROUP, ROLE, ROLE_BINDING, RoleBindingFields } from './kinds';

type Binding = Manifest<RoleBindingFields>;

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

/** kubernetes/kubernetes, pkg/apis/rbac/validation/validation.go. */
export const BINDING_CHECKS: readonly Check[] = [
  {
    id: 'kubernetes-invalid-binding',
    effect: 'refused',
    summary: 'A RoleBinding or ClusterRoleBinding has a malformed `roleRef` or subject.',
    remedy: 'Correct the field that the message names.',
    run(estate, report) {
      for (const binding of [...estate.managed(ROLE_BINDING), ...estate.managed(CLUSTER_ROLE_BINDING)]) {
        checkRoleRef(binding, report);
        checkSubjects(binding, report);
      }
    },
  },
];
