import { Annotation } from '../../../model/objects/annotations';
import { Difference, differences, itemsNotIn } from '../../../model/objects/differences';
import { derived, Estate } from '../../../model/objects/estate';
import { Manifest, syntheticManifest } from '../../../model/objects/manifest';
import { comparedWith, Evidence } from '../../../model/objects/ownership';
import { covers } from '../../../model/rules/rule-cover';
import { groupBy, unique } from '../../../model/support/collections';
import { own, pointer } from '../../../model/support/json';
import { CLUSTER_ROLE, LabelSelector, RoleBindingFields, RoleFields } from '../kinds';
import { selectorAnswer } from '../roles';
import { subjectsOfBinding } from '../rows';
import { aggregatorsOf, isKubernetesBinding, KubernetesBinding, KubernetesRole, membersOf } from './uses';

/**
 * Under aggregated-roletemplates, Rancher puts a role's own name in this label. It does so on its own ClusterRoles, and on
 * that of each external template, whoever made it: rancher/rancher 2.15, pkg/rbac/common.go.
 */
export const RANCHER_AGGREGATION_LABEL = 'management.cattle.io/aggregates';

type Labels = Readonly<Record<string, string>>;

/** A role or a binding as a platform would make it. */
export interface ExpectedRbac extends RoleFields, RoleBindingFields {
  readonly labels?: Labels;
}

function keysReadBy({ matchLabels = {}, matchExpressions = [] }: LabelSelector): string[] {
  return [...Object.keys(matchLabels), ...matchExpressions.map(({ key = '' }) => key)];
}

/** Only a selector with expressions can stop matching because a label was added. */
const aggregatorsWithExpressions = derived((estate) =>
  groupBy(
    estate
      .all(CLUSTER_ROLE)
      .filter(({ body }) => body.aggregationRule?.clusterRoleSelectors?.some((each) => each.matchExpressions)),
    ({ destination }) => destination,
  ),
);

/** The labels because of which a live ClusterRole is aggregated in another way than with the expected ones. */
export function aggregationDifferences(estate: Estate, live: KubernetesRole, expected: Labels = {}): Difference[] {
  const isLabelledByRancher = live.body.metadata?.labels?.[RANCHER_AGGREGATION_LABEL] === live.name;
  const labels = isLabelledByRancher ? { ...expected, [RANCHER_AGGREGATION_LABEL]: live.name } : expected;
  const asExpected = { ...live, body: { metadata: { labels } } };
  const aggregators = [
    ...aggregatorsOf(estate, live),
    ...(aggregatorsWithExpressions(estate).get(live.destination) ?? []),
  ];
  const keys = aggregators.flatMap(({ body }) => {
    const selectors = body.aggregationRule?.clusterRoleSelectors ?? [];
    const [wasSelected, isSelected] = [asExpected, live].map((role) =>
      selectors.some((each) => selectorAnswer(each, role) !== 'no'),
    );
    return wasSelected === isSelected ? [] : selectors.flatMap(keysReadBy);
  });
  return unique(keys)
    .map((key) => ({
      field: pointer('metadata', 'labels', key),
      wanted: own(labels, key),
      live: own(live.body.metadata?.labels, key),
    }))
    .filter((difference) => difference.wanted !== difference.live);
}

function wideningsOfRole(estate: Estate, live: KubernetesRole, expected: ExpectedRbac): Difference[] {
  const { rules = [], aggregationRule } = live.body;
  const found = aggregationDifferences(estate, live, expected.labels);
  const [wantedSelectors, selectors] = [expected, live.body].map((each) => each.aggregationRule?.clusterRoleSelectors);
  if (itemsNotIn(selectors ?? [], wantedSelectors ?? []).length > 0)
    return [...found, ...differences(expected.aggregationRule, aggregationRule, false, '/aggregationRule')];

  // The controller copies the rules of the members, and each of those is judged by itself.
  const members = membersOf(estate, live, live.destination).filter((member) => member !== live);
  const allowed = [...(expected.rules ?? []), ...members.flatMap(({ body }) => body.rules ?? [])];
  const added = rules.filter((rule) => !covers(allowed, [rule]));
  if (added.length > 0) {
    const wanted = aggregationRule ? itemsNotIn(rules, added) : expected.rules;
    found.push({ field: '/rules', wanted, live: rules });
  }
  return found;
}

function wideningsOfBinding(live: KubernetesBinding, expected: ExpectedRbac): Difference[] {
  const [wantedRole, role] = [expected, live.body].map(({ roleRef }) => ({ kind: roleRef?.kind, name: roleRef?.name }));
  const found = differences(wantedRole, role, false, '/roleRef');
  const allowed = subjectsOfBinding({ ...live, body: expected });
  const subjects = subjectsOfBinding(live);
  const kept = live.body.subjects?.filter((_, index) => itemsNotIn([subjects[index]], allowed).length === 0) ?? [];
  if (kept.length < subjects.length) found.push({ field: '/subjects', wanted: kept, live: live.body.subjects });
  return found;
}

/**
 * Compares a live role or binding with what its platform would make. One that grants less counts as the same, as
 * releases differ. The API server keeps the rules and subjects that people add to its own: kubernetes/component-helpers
 * 1.34, auth/rbac/reconciliation.
 */
export function comparedWithRbac(estate: Estate, live: Manifest, expected: ExpectedRbac): Evidence {
  const found = isKubernetesBinding(live)
    ? wideningsOfBinding(live, expected)
    : wideningsOfRole(estate, live as KubernetesRole, expected);
  if (found.length === 0) return comparedWith(live, found);
  const { labels, ...fields } = expected;
  const annotations = { [Annotation.DESTINATION]: live.destination };
  const metadata = { name: live.name, namespace: live.namespace, labels, annotations };
  return comparedWith(syntheticManifest(live.type ?? CLUSTER_ROLE, { ...fields, metadata }), found);
}
