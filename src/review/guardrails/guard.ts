import { LOCAL_CLUSTER } from '../../model/annotations';
import { InputError } from '../../model/errors';
import type { Estate } from '../../model/estate';
import type { Right, RuleRight } from '../../model/grant';
import type { GuardedAccess } from '../../model/guardrails';
import { DOWNSTREAM, Place, wholeCluster } from '../../model/place';
import { describeRule, Request, Rule } from '../../model/rule';
import { quote } from '../../model/text';
import { LISTS, PLANES } from '../../platforms/azure/actions';
import { planeOf } from '../../platforms/azure/catalog';
import { doubtAbout } from '../../platforms/azure/checks/permissions';
import type { AzureRequest, AzureRight } from '../../platforms/azure/grants';
import type { Scope } from '../../platforms/azure/scopes';
import { groupFaults, resourceFaults, urlFaults } from '../../platforms/kubernetes/lint-resources';
import { verbFaults } from '../../platforms/kubernetes/lint-verbs';
import { knownResources } from '../../platforms/kubernetes/resources';
import { malformations } from '../../platforms/kubernetes/rule-checks';
import { AZURE } from '../access/azure-domain';
import type { Domain } from '../access/domain';
import { KUBERNETES } from '../access/kubernetes-domain';
import { placesSelected, scopesSelected } from './selectors';

/** What a guardrail says about one domain. Either list is empty where it says nothing. */
export interface Guard<P, R extends Right, Q> {
  readonly domain: Domain<P, R, Q>;
  readonly rights: readonly R[];
  readonly places: readonly P[];
}

export interface Guards {
  readonly kubernetes: Guard<Place, RuleRight, Request>;
  readonly azure: Guard<Scope, AzureRight, AzureRequest>;
}

export const EVERY_CLUSTER: readonly Place[] = [LOCAL_CLUSTER, DOWNSTREAM].map(wholeCluster);

/** A slip in a guardrail would let everything through, so anything that cannot match is refused. */
export function guardsOf(estate: Estate, guardrail: GuardedAccess): Guards {
  const { rules = [], actions = [], dataActions = [], places = [] } = guardrail;
  if (guardrail.places?.length === 0)
    throw new InputError("its 'places' are empty; list some, or remove the key for everywhere");
  for (const rule of rules) requireSound(estate, rule);
  for (const plane of PLANES) {
    for (const action of guardrail[LISTS[plane].granted] ?? []) {
      const known = planeOf(action);
      const fault =
        action.split('*').length > 2
          ? "has more than one '*'; split it"
          : known && known !== plane
            ? `belongs under ${LISTS[known].granted}`
            : doubtAbout({ action, plane, role: 'granted' });
      if (fault) throw new InputError(`its action ${quote(action)} ${fault}`);
    }
  }
  const azureRights =
    actions.length + dataActions.length > 0 ? [{ permission: { actions, dataActions }, conditions: [] }] : [];
  return {
    kubernetes: { domain: KUBERNETES, rights: rules.map((rule) => ({ rule })), places: placesSelected(estate, places) },
    azure: { domain: AZURE, rights: azureRights, places: scopesSelected(estate, places) },
  };
}

/** For `forbid` and `require`, where requests without a place, or places without a request, would be skipped. */
export function requirePaired({ kubernetes, azure }: Guards): void {
  const hasPlaces = kubernetes.places.length + azure.places.length > 0;
  if (kubernetes.rights.length + azure.rights.length === 0)
    throw new InputError('it names no access; give rules, actions or dataActions');
  for (const [{ rights, places }, what, where] of [
    [kubernetes, 'rules', 'cluster'],
    [azure, 'actions', 'Azure scope'],
  ] as const) {
    if (hasPlaces && rights.length > 0 && places.length === 0)
      throw new InputError(`it has ${what}, but no ${where} among its places`);
    if (rights.length === 0 && places.length > 0)
      throw new InputError(`it has no ${what} for the ${where} among its places`);
  }
}

function requireSound(estate: Estate, rule: Rule): void {
  const catalog = knownResources(estate);
  const faults = [
    ...malformations(rule),
    ...verbFaults(rule, catalog),
    ...groupFaults(rule, catalog),
    ...resourceFaults(rule, catalog),
    ...urlFaults(rule),
  ];
  const message = rule.resourceNames?.some((name) => name.includes('*'))
    ? 'resourceNames are exact names, not patterns'
    : faults.find((fault) => !fault.isGuess || fault.message.includes('did you mean'))?.message;
  if (message) throw new InputError(`in its rule ${quote(describeRule(rule))}, ${message}`);
}
