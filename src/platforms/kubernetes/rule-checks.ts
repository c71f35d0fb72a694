import type { Check } from '../../model/findings/check';
import type { Manifest } from '../../model/objects/manifest';
import { getOrAdd, once, unique, uniqueBy } from '../../model/support/collections';
import { derived, Estate } from '../../model/objects/estate';
import type { RuleList } from '../../model/platform';
import { ANY, Rule } from '../../model/rules/rule';
import { covers } from '../../model/rules/rule-cover';
import { quote } from '../../model/support/text';
import { clusterScopedFaults, groupFaults, nameFaults, resourceFaults, urlFaults } from './lint-resources';
import { verbFaults } from './lint-verbs';
import { knownResources, ResourceCatalog } from './resources';
import type { RuleFault } from './rule-fault';

/** What the API server and Rancher's webhook refuse in a rule: kubernetes/kubernetes, pkg/apis/rbac/validation/validation.go. */
export function malformations(rule: Rule, isNamespaced = false): RuleFault[] {
  const faults: RuleFault[] = [];
  const add = (field: string, message: string): unknown => faults.push({ field, message });
  if (!rule.verbs?.length) add('/verbs', 'the rule has no verbs; add at least one');
  if (rule.nonResourceURLs?.length) {
    if (isNamespaced) add('/nonResourceURLs', 'a rule for one namespace cannot have URLs; grant them cluster-wide');
    if (rule.apiGroups?.length || rule.resources?.length || rule.resourceNames?.length) {
      add('/nonResourceURLs', 'the rule has both URLs and resources; split it in two');
    }
  } else {
    if (!rule.apiGroups?.length)
      add('/apiGroups', "the rule has no apiGroups; add one, which is '' for the core group");
    if (!rule.resources?.length) add('/resources', 'the rule has no resources; add at least one');
  }
  return faults;
}

export function lowerCased(rule: Rule): Rule {
  if (![rule.verbs, rule.resources].some((values) => values?.some((value) => value !== value.toLowerCase())))
    return rule;
  const lower = (values?: string[]): string[] | undefined => values?.map((value) => value.toLowerCase());
  return { ...rule, verbs: lower(rule.verbs), resources: lower(rule.resources) };
}

/** The parts of a rule that are judged, each by checks of its own. */
type Aspect = 'form' | 'verb' | 'group' | 'resource' | 'name' | 'url' | 'scope';
type RuleFaults = ReadonlyMap<Aspect, readonly RuleFault[]>;
type RuleContext = Pick<RuleList, 'isLowerCased' | 'isNamespaced'>;

function lint(written: Rule, catalog: ResourceCatalog, { isLowerCased, isNamespaced }: RuleContext): RuleFaults {
  const rule = isLowerCased ? lowerCased(written) : written;
  const outOfReach = (name: string): string => `${quote(name)} is cluster-scoped; grant it cluster-wide`;
  const all: [Aspect, RuleFault[]][] = [
    ['form', malformations(rule, isNamespaced)],
    ['verb', verbFaults(rule, catalog)],
    ['group', groupFaults(rule, catalog)],
    ['resource', resourceFaults({ ...rule, resources: written.resources }, catalog, isLowerCased)],
    ['name', nameFaults(rule)],
    ['url', urlFaults(rule)],
    ['scope', isNamespaced ? clusterScopedFaults(rule, catalog, outOfReach) : []],
  ];
  return new Map(all.filter(([, faults]) => faults.length > 0));
}

const faultsByRule = derived(() => new Map<string, RuleFaults>());

/** The faults of a rule. Equal rules are judged once. */
export function faultsOfRule(estate: Estate, rule: Rule, context: RuleContext): RuleFaults {
  const key = JSON.stringify([rule, context.isLowerCased, context.isNamespaced]);
  return getOrAdd(faultsByRule(estate), key, () => lint(rule, knownResources(estate), context));
}

export const HELD_CLUSTER_WIDE = ' (all of its subjects already have that, so you can remove this value)';

interface Located extends RuleFault {
  readonly aspect: Aspect;
  readonly list: RuleList;
}

/** Makes a test for whether some rules already grant all that another rule does. */
export function coverageOf(rules: readonly Rule[]): (wanted: Rule) => boolean {
  const byResource = new Map<string, Rule[]>();
  for (const rule of uniqueBy(rules, (each) => JSON.stringify(each))) {
    for (const resource of rule.resources ?? []) {
      getOrAdd(byResource, resource.startsWith(ANY) ? ANY : resource, () => []).push(rule);
    }
  }
  return (wanted) => {
    const candidates = [ANY, ...(wanted.resources ?? [])].flatMap((resource) => byResource.get(resource) ?? []);
    return candidates.length > 0 && covers(unique(candidates), [wanted]);
  };
}

type IsHeldClusterWide = (estate: Estate, role: Manifest, rule: Rule) => boolean;

function faultsOfList(estate: Estate, list: RuleList, isHeld: IsHeldClusterWide): Located[] {
  const applied = once(() => (list.isLowerCased ? list.rules.map(lowerCased) : list.rules));
  const isGranted = once(() => coverageOf(applied()));
  const located: Located[] = [];
  list.rules.forEach((rule, index) => {
    for (const [aspect, faults] of faultsOfRule(estate, rule, list)) {
      for (const fault of faults) {
        const field = `${list.field}/${index}${fault.field}`;
        if (fault.meant && isGranted()({ ...applied()[index], ...fault.meant })) {
          const message = `${fault.message} (the role already grants that, so you can remove this value)`;
          located.push({ ...fault, aspect, list, field, message, isNote: true });
        } else if (aspect === 'scope' && isHeld(estate, list.holder, { ...rule, ...fault.outOfReach })) {
          located.push({ ...fault, aspect, list, field, message: fault.message + HELD_CLUSTER_WIDE, isNote: true });
        } else located.push({ ...fault, aspect, list, field });
      }
    }
  });
  return located;
}

/** The checks that every platform's Kubernetes rules share. */
export function ruleChecks(ruleListsOf: (estate: Estate) => RuleList[], isHeld: IsHeldClusterWide): Check[] {
  const allFaults = derived((estate) => ruleListsOf(estate).flatMap((list) => faultsOfList(estate, list, isHeld)));
  const reporting =
    (isWanted: (fault: Located) => unknown): Check['run'] =>
    (estate, report) => {
      for (const { list, field, message, isNote } of allFaults(estate).filter(isWanted)) {
        report(list.holder, field, message, isNote ? 'note' : undefined);
      }
    };
  const reportingCertain = (wanted: Aspect): Check['run'] =>
    reporting(({ aspect, isGuess }) => aspect === wanted && !isGuess);

  return [
    {
      id: 'rule-invalid',
      effect: 'refused',
      summary: 'A rule has no verbs, groups or resources, or has URLs where they are not allowed.',
      remedy: 'Complete the rule, or split it.',
      run: reporting(({ aspect, list }) => aspect === 'form' && !list.isValidatedLate),
    },
    {
      id: 'rule-invalid-downstream',
      effect: 'ineffective',
      putsAccessInDoubt: true,
      severity: 'error',
      summary:
        'A rule in `inheritedNamespacedRules` is malformed. Rancher admits it, and every cluster then refuses it.',
      remedy: 'Complete the rule, or split it.',
      run: reporting(({ aspect, list }) => aspect === 'form' && list.isValidatedLate),
    },
    {
      id: 'rule-wrong-verb',
      effect: 'ineffective',
      summary: 'A verb is never checked on these resources.',
      remedy: 'Use the verb that the message suggests.',
      run: reportingCertain('verb'),
    },
    {
      id: 'rule-wrong-group',
      effect: 'ineffective',
      summary: 'An API group cannot match, as with `apps/v1` or `core`.',
      remedy: 'Use the group that the message suggests.',
      run: reportingCertain('group'),
    },
    {
      id: 'rule-wrong-resource',
      effect: 'ineffective',
      summary: 'A resource cannot match: a kind, a singular, a misspelling, a pattern, or one from another group.',
      remedy: 'Use the lower-case plural, in its own group.',
      run: reportingCertain('resource'),
    },
    {
      id: 'rule-wrong-name',
      effect: 'ineffective',
      summary: '`resourceNames` has a pattern, or is used with verbs whose requests have no name.',
      remedy: 'List the exact names, or remove `resourceNames`.',
      run: reportingCertain('name'),
    },
    {
      id: 'rule-wrong-url',
      effect: 'ineffective',
      summary: 'A URL does not start with `/`, or has a `*` before its end.',
      remedy: 'Write the path in full, or end it with `*`.',
      run: reportingCertain('url'),
    },
    {
      id: 'rule-cluster-scoped',
      effect: 'ineffective',
      summary: 'A rule for one namespace names a cluster-scoped resource. A note if its subjects have it cluster-wide.',
      remedy: 'Grant it cluster-wide.',
      run: reportingCertain('scope'),
    },
    {
      id: 'rule-unknown-value',
      effect: 'advice',
      severity: 'warning',
      summary: 'A verb, group or resource is not known, although an operator or a feature gate may define it.',
      remedy: 'Check the spelling, and acknowledge the finding if it is right.',
      run: reporting(({ isGuess }) => isGuess),
    },
  ];
}
