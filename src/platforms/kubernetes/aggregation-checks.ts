import { Check, forEach, Report } from '../../model/findings/check';
import { memoized } from '../../model/support/collections';
import { derived, Estate } from '../../model/objects/estate';
import { own, pointer } from '../../model/support/json';
import { Manifest, mention } from '../../model/objects/manifest';
import { isLabelValue, isQualifiedName } from '../../model/objects/names';
import { closest, quote } from '../../model/support/text';
import { checkLabels } from '../common/metadata-checks';
import { CLUSTER_ROLE, LabelSelector, RBAC_GROUP, ROLE, RoleFields } from './kinds';
import { clusterRolesIn, selectedRoles } from './roles';
import { isSwapOf, typoFinder } from './typos';

/** The stock `admin`, `edit` and `view` select these keys with the value 'true'. */
const STOCK_KEYS = ['admin', 'edit', 'view'].map((role) => `${RBAC_GROUP}/aggregate-to-${role}`);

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

/** Each label that an aggregate of the input selects, as `key=value`, and the key of each expression. */
const selectedLabels = derived((estate): ReadonlySet<string> => {
  const selectors = estate.all(CLUSTER_ROLE).flatMap(({ body }) => body.aggregationRule?.clusterRoleSelectors ?? []);
  return new Set(
    selectors.flatMap(({ matchLabels = {}, matchExpressions = [] }) => [
      ...Object.entries(matchLabels).map((label) => label.join('=')),
      ...matchExpressions.map(({ key = '' }) => key),
    ]),
  );
});

/** The stock key that a label key is, or was meant to be. Other products use the same endings under their own domains. */
function stockKeyLike(key: string): string | undefined {
  if (STOCK_KEYS.includes(key)) return key;
  const [name, prefix = 'k8s.io'] = key.split('/').reverse();
  const isKubernetesPrefix = /(^|\.)(k8s|kubernetes)\.io$/.test(prefix);
  // As in `viewer`, `editor` and `admins`.
  const withoutEnding = key.replace(/(er|or|s)$/, '');
  const isLike = (stockKey: string): boolean =>
    stockKey === withoutEnding || isSwapOf(key, stockKey) || (isKubernetesPrefix && stockKey.endsWith(`/${name}`));
  return closest(key, STOCK_KEYS, 1) ?? STOCK_KEYS.find(isLike);
}

/** Why a label does not add its role to the stock role that it seems to name. */
function stockLabelFault(estate: Estate, role: Manifest<RoleFields>, key: string, value: string): string | undefined {
  // Charts write 'false' to switch aggregation off.
  const meant = value === 'false' ? undefined : stockKeyLike(key);
  if (!meant) return undefined;
  if (role.type === ROLE)
    return 'Kubernetes aggregates only ClusterRoles; make this a ClusterRole, or remove the label';
  const isSelected = selectedLabels(estate).has(`${key}=${value}`) || selectedLabels(estate).has(key);
  if (isSelected || own(role.body.metadata?.labels, meant) === 'true') return undefined;
  const target = meant.slice(meant.lastIndexOf('-') + 1);
  return `the stock role ${quote(target)} does not select ${key}: ${quote(value)}; write ${meant}: 'true'`;
}

/** For each cluster, a function that finds a role with a label that is almost the given one. */
const similarLabelFinders = derived((estate) =>
  memoized((cluster: string) => {
    const rolesByLabel = new Map<string, Manifest>();
    const labelsByKey = new Map<string, string>();
    for (const role of clusterRolesIn(estate, cluster).values()) {
      for (const [key, value] of Object.entries(role.body.metadata?.labels ?? {})) {
        rolesByLabel.set(`${key}=${value}`, role);
        labelsByKey.set(key, `${key}=${value}`);
      }
    }
    const findKey = typoFinder(labelsByKey.keys());
    return (key: string, value: string): { label: string; role: Manifest } | undefined => {
      if (rolesByLabel.has(`${key}=${value}`)) return undefined;
      const label = labelsByKey.get(key) ?? labelsByKey.get(findKey(key) ?? '') ?? '';
      const role = rolesByLabel.get(label);
      return role && { label, role };
    };
  }),
);

/** kubernetes/kubernetes, pkg/apis/rbac/validation/validation.go and pkg/controller/clusterroleaggregation. */
export const AGGREGATION_CHECKS: readonly Check[] = [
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
  {
    id: 'kubernetes-aggregate-with-empty-rules',
    effect: 'advice',
    summary: 'An aggregate has `rules: []`. The controller fills the list in, so the live object never matches Git.',
    remedy: 'Leave `rules` out.',
    run: forEach(CLUSTER_ROLE, ({ body }, report) => {
      if (!body.aggregationRule || body.rules?.length !== 0 || body.metadata?.uid) return;
      report('/rules', 'the controller fills in this list, so a GitOps tool sees a difference; leave rules out');
    }),
  },
  {
    id: 'kubernetes-aggregation-label-unused',
    effect: 'ineffective',
    summary:
      'A label or an annotation is almost the label that adds a ClusterRole to the stock `admin`, `edit` or `view`.',
    remedy: "Use the exact key and the value 'true', as a label of a ClusterRole.",
    run: forEach([CLUSTER_ROLE, ROLE], (role, report, estate) => {
      for (const [key, value] of Object.entries(role.body.metadata?.labels ?? {})) {
        const fault = stockLabelFault(estate, role, key, value);
        if (fault) report(pointer('metadata', 'labels', key), fault);
      }
      const { annotations = {}, labels } = role.body.metadata ?? {};
      for (const [key, value] of Object.entries(annotations)) {
        const meant = value === 'false' ? undefined : stockKeyLike(key);
        if (!meant || own(labels, meant) !== undefined) continue;
        const message = `aggregation selects labels, and this is an annotation; put ${meant}: 'true' under labels`;
        report(pointer('metadata', 'annotations', key), message);
      }
    }),
  },
  {
    id: 'kubernetes-selector-matches-nothing',
    effect: 'advice',
    summary: "An aggregate's selector matches no known ClusterRole, and one has almost that label.",
    remedy: 'Make the selector and the label equal.',
    run: forEach(CLUSTER_ROLE, ({ body, destination }, report, estate) => {
      body.aggregationRule?.clusterRoleSelectors?.forEach((selector, index) => {
        const answers = ['yes', 'unknown'] as const;
        if (answers.some((answer) => selectedRoles(estate, destination, selector, answer).length > 0)) return;
        for (const [key, value] of Object.entries(selector.matchLabels ?? {})) {
          const similar = similarLabelFinders(estate)(destination)(key, value);
          if (!similar) continue;
          report(
            pointer('aggregationRule', 'clusterRoleSelectors', index, 'matchLabels', key),
            `no known ClusterRole has the label ${quote(`${key}=${value}`)}, but ${mention(similar.role)} has ` +
              `${quote(similar.label)}; make them equal if it should be aggregated`,
          );
        }
      });
    }),
  },
];
