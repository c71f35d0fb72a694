import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { getOrAdd, once, perObject, unique } from '../../model/support/collections';
import { derived, Estate } from '../../model/objects/estate';
import { RuleRight, withRule } from '../../model/access/grant';
import { Hazard, Reach, Risk } from '../../model/access/risk';
import { ANY, PolicyRule, Rule } from '../../model/rules/rule';
import { overlap } from '../../model/rules/rule-overlap';
import { OPERATOR_RISKS } from '../kubernetes/operator-risks';
import { FULL_CONTROL, KUBERNETES_RISKS, WILDCARD } from '../kubernetes/risks';
import { locationsOf } from '../rancher/locations';
import { RANCHER_RISKS } from '../rancher/risks';
import { isOnlyHypothetical } from './add-ons';
import { DOWNSTREAM, hostOf, isClusterWide, Place } from '../kubernetes/place';
import { isNamed, RuleRisk } from '../kubernetes/rule-risk';

export const RULE_RISKS: readonly RuleRisk[] = [...KUBERNETES_RISKS, ...OPERATOR_RISKS, ...RANCHER_RISKS];

/** Where a cluster's own controllers keep their credentials. */
export function isSystemNamespace({ kind, name = '' }: Place): boolean {
  return kind === 'fleet-namespaces' || (kind === 'namespace' && /^(kube-system$|cattle-|fleet-)/.test(name));
}

export function reachOf(estate: Estate, place: Place): Reach {
  const { kind, cluster, name = '' } = place;
  if (kind === 'project' || kind === 'created-project') return Reach.PART;
  if (kind === 'created-cluster') return Reach.WHOLE;
  const isEverywhere = cluster === LOCAL_CLUSTER || cluster === DOWNSTREAM;
  if (kind !== 'namespace' || isSystemNamespace(place)) return isEverywhere ? Reach.ESTATE : Reach.WHOLE;
  const isAboutCluster = cluster === LOCAL_CLUSTER && locationsOf(estate).clusters.has(name);
  return isAboutCluster || cluster === DOWNSTREAM ? Reach.WHOLE : Reach.PART;
}

/** The operators' own namespaces that a place is, or is known to contain. */
const operatorNamespacesIn = derived((estate) => {
  const names = new Set(RULE_RISKS.flatMap(({ operatorNamespaces = [] }) => operatorNamespaces));
  const byProject = new Map<string, string[]>();
  for (const [id, project] of locationsOf(estate).namespaces) {
    const [cluster, namespace] = id.split(':');
    if (project && names.has(namespace)) getOrAdd(byProject, `${cluster}:${project}`, () => []).push(namespace);
  }
  return ({ kind, cluster, name = '' }: Place): readonly string[] => {
    if (kind === 'project') return byProject.get(`${cluster}:${name}`) ?? [];
    return kind === 'namespace' && names.has(name) ? [name] : [];
  };
});

function isInOperatorNamespace(estate: Estate, { operatorNamespaces }: RuleRisk, place: Place): boolean {
  return operatorNamespaces?.some((name) => operatorNamespacesIn(estate)(place).includes(name)) ?? false;
}

/** Places with the same key give a rule the same hazards. */
export function hazardKey(estate: Estate, place: Place): string {
  const isLocal = hostOf(place) === LOCAL_CLUSTER;
  return `${reachOf(estate, place)} ${isClusterWide(place)} ${isLocal} ${operatorNamespacesIn(estate)(place)}`;
}

/** The risks by each resource that they name, or by group where they name all of one. One lookup rules most rules out. */
const risksByName = once(() => {
  const index = new Map<string, RuleRisk[]>();
  for (const risk of RULE_RISKS) {
    for (const { apiGroups = [], resources = [] } of risk.rules) {
      for (const resource of resources)
        getOrAdd(index, resource === ANY ? apiGroups[0] : resource, () => []).push(risk);
    }
  }
  return index;
});

const isWild = (value: string): boolean => value.startsWith(ANY);
const hasWildcard = ({ verbs, apiGroups, resources }: Rule): boolean =>
  Boolean(verbs?.some(isWild) || apiGroups?.some(isWild) || resources?.some(isWild));

/** The requests of a rule that have a risk. */
function riskyRules(rule: Rule, risk: RuleRisk): PolicyRule[] {
  return risk.rules.flatMap((risky) => {
    if (!risky.resources?.includes(ANY)) return overlap(rule, risky);
    // The risk is in every object of one group. That is no reason to take a resource of `*` to be in that group.
    const namesGroup = risky.apiGroups?.some((group) => rule.apiGroups?.includes(group));
    const resources = rule.resources?.filter((each) => each === ANY || (namesGroup && !each.includes('/')));
    return overlap({ ...rule, resources }, risky);
  });
}

/** The risks that a rule has in some place. */
export const risksIn = perObject((rule: Rule): readonly RuleRisk[] => {
  const names = [...(rule.apiGroups ?? []), ...(rule.resources ?? [])];
  const candidates = names.some(isWild) ? RULE_RISKS : unique(names.flatMap((name) => risksByName().get(name) ?? []));
  return candidates.filter((risk) => riskyRules(rule, risk).length > 0);
});

/** A quick test that rules out most rules before they are placed. Creating namespaces gives further rights. */
export function mayHoldRisk(rule: Rule): boolean {
  return (
    hasWildcard(rule) || rule.resources?.some((each) => each.toLowerCase() === 'namespaces') || risksIn(rule).length > 0
  );
}

function appliesIn({ isClusterScoped, isLocal }: RuleRisk, place: Place): boolean {
  return (!isClusterScoped || isClusterWide(place)) && (!isLocal || hostOf(place) === LOCAL_CLUSTER);
}

/** Whether a rule that has a risk leads to further access when it is granted in a place. */
export function opensFrom(estate: Estate, rule: Rule, risk: RuleRisk, place: Place): boolean {
  if (!appliesIn(risk, place)) return false;
  // A guardrail must not miss a route through Rancher, so it always assumes that Rancher is installed.
  if (risk.addOn === 'operator' && isOnlyHypothetical(estate, rule, risk)) return false;
  return !risk.operatorNamespaces || isClusterWide(place) || isInOperatorNamespace(estate, risk, place);
}

/** A right that is in doubt has no hazards, because it is only our upper bound. */
export function ruleHazards(estate: Estate, { rule, isInert, doubt }: RuleRight, place: Place): Hazard[] {
  if (isInert || doubt) return [];
  const isWildcard = hasWildcard(rule);
  if (!isWildcard && risksIn(rule).length === 0) return [];
  const reach = reachOf(estate, place);
  if (!isNamed(rule) && [rule.verbs, rule.apiGroups, rule.resources].every((list) => list?.includes(ANY))) {
    return [{ risk: FULL_CONTROL, reach }];
  }
  const hazards: Hazard[] = [];
  for (const risk of risksIn(rule)) {
    if (!appliesIn(risk, place) || isOnlyHypothetical(estate, rule, risk)) continue;
    const least = isInOperatorNamespace(estate, risk, place) ? Reach.WHOLE : Reach.PART;
    hazards.push({ risk, reach: Math.max(reach, least), isLimited: risk.isMild?.(rule) });
  }
  return isWildcard ? [...hazards, { risk: WILDCARD, reach }] : hazards;
}

/** The part of a right that has a risk. For a risk that names no rules, that is all of it. */
export function riskyPart(right: RuleRight, risk: Risk | RuleRisk): RuleRight[] {
  return 'rules' in risk ? riskyRules(right.rule, risk).map((rule) => withRule(right, rule)) : [right];
}
