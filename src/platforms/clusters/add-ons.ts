import { Annotation } from '../../model/objects/annotations';
import { derived, Estate } from '../../model/objects/estate';
import { valueAt } from '../../model/support/json';
import { ANY, Rule } from '../../model/rules/rule';
import { CRD } from '../kubernetes/kinds';
import { PROJECT_ANNOTATION } from '../rancher/namespaces';
import type { RuleRisk } from '../kubernetes/rule-risk';

/** What an estate shows of the products that are installed in its clusters. */
interface Signs {
  /** The API groups of its objects and its CRDs. */
  readonly groups: ReadonlySet<unknown>;
  readonly acknowledgedChecks: ReadonlySet<string>;
  readonly hasRancher: boolean;
}

const signsIn = derived(({ manifests, config }): Signs => {
  const groups = new Set<unknown>();
  const annotations = new Set<string>();
  for (const manifest of manifests) {
    groups.add(manifest.type === CRD ? valueAt(manifest.body, '/spec/group') : manifest.group);
    for (const key of Object.keys(manifest.body.metadata?.annotations ?? {})) annotations.add(key);
  }
  const inAnnotations = [...annotations]
    .filter((key) => key.startsWith(Annotation.ACKNOWLEDGE))
    .map((key) => key.slice(Annotation.ACKNOWLEDGE.length));
  const inConfig = (config.acknowledgements ?? []).map(({ check }) => check);
  const hasRancher =
    Boolean(config.rancherVersion ?? config.clusters) ||
    annotations.has(PROJECT_ANNOTATION) ||
    [...groups].some((group) => String(group).endsWith('.cattle.io'));
  return { groups, acknowledgedChecks: new Set([...inAnnotations, ...inConfig]), hasRancher };
});

export function usesRancher(estate: Estate): boolean {
  return signsIn(estate).hasRancher;
}

/**
 * Whether a rule reaches an add-on's resources only through `*` in `*`, and nothing shows that the add-on is installed.
 * Naming such a risk would hide the ones that every cluster has.
 */
export function isOnlyHypothetical(estate: Estate, { apiGroups = [], resources = [] }: Rule, risk: RuleRisk): boolean {
  if (!risk.addOn || !apiGroups.includes(ANY) || !resources.includes(ANY)) return false;
  const { groups, acknowledgedChecks, hasRancher } = signsIn(estate);
  if (acknowledgedChecks.has(risk.id) || (risk.addOn === 'rancher' && hasRancher)) return false;
  const riskyGroups = risk.rules.flatMap((each) => each.apiGroups ?? []);
  return !riskyGroups.some((group) => groups.has(group) || apiGroups.includes(group));
}
