import { expandRow } from '../../model/access/row';
import { derived, Estate } from '../../model/objects/estate';
import type { Manifest } from '../../model/objects/manifest';
import type { Rule } from '../../model/rules/rule';
import { getOrAdd, groupBy } from '../../model/support/collections';
import { ROLE_BINDING, RoleBindingFields } from '../kubernetes/kinds';
import { boundRole } from '../kubernetes/roles';
import { kubernetesRows } from '../kubernetes/rows';
import { coverageOf } from '../kubernetes/rule-checks';
import { Binding, PROJECT_BINDING, ROLE_TEMPLATE } from './kinds';
import { templatesOf } from './roles';
import { rancherRows } from './rows';
import type { ClusterRow } from '../kubernetes/place';

const holderKey = ({ subject, target }: ClusterRow): string => `${target.cluster} ${subject.kind} ${subject.name}`;

function roleBoundInPart(estate: Estate, { binding }: ClusterRow): Manifest | undefined {
  if (binding.type === ROLE_BINDING) return boundRole(estate, binding as Manifest<RoleBindingFields>);
  if (binding.type !== PROJECT_BINDING) return undefined;
  return templatesOf(estate).get((binding as Binding).body.roleTemplateName ?? '');
}

const indexOf = derived((estate) => {
  const rows = [...kubernetesRows(estate), ...rancherRows(estate)];
  const lasting = rows.filter(({ target, expires }) => target.kind === 'cluster' && expires === undefined);
  return {
    byRole: groupBy(rows, (row) => roleBoundInPart(estate, row)),
    clusterWide: groupBy(lasting, holderKey),
    inherited: new Set(estate.all(ROLE_TEMPLATE).flatMap(({ body }) => body.roleTemplateNames ?? [])),
    coverage: new Map<string, (wanted: Rule) => boolean>(),
  };
});

function rulesAtTarget(row: ClusterRow): Rule[] {
  return expandRow(row)
    .filter(({ place }) => place.kind === 'cluster' && place.cluster === row.target.cluster)
    .flatMap(({ rights }) => rights.filter(({ doubt }) => !doubt).map(({ rule }) => rule));
}

/** Whether a Role or a project template is bound, and each of its subjects has a rule cluster-wide by another binding. */
export function isHeldClusterWide(estate: Estate, role: Manifest, rule: Rule): boolean {
  const { byRole, clusterWide, inherited, coverage } = indexOf(estate);
  const rows = byRole.get(role);
  if (!rows || (role.type === ROLE_TEMPLATE && inherited.has(role.name))) return false;
  return rows.every((row) => {
    const key = holderKey(row);
    return getOrAdd(coverage, key, () => coverageOf((clusterWide.get(key) ?? []).flatMap(rulesAtTarget)))(rule);
  });
}
