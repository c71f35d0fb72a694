import type { Doubt } from '../../../model/access/doubt';
import { unique } from '../../../model/support/collections';
import type { AnyDomain } from '../../../model/access/domain';
import { derived, Estate } from '../../../model/objects/estate';
import type { RuleRight } from '../../../model/access/grant';
import type { Controller, Guard } from '../../../model/access/guard';
import { KUBERNETES } from '../../clusters/domain';
import { Place, wholeCluster } from '../../kubernetes/place';
import { resourceObjectsIn } from '../resource-kinds';
import { aksClustersOf } from './aks-clusters';
import { AZURE_KINDS } from '../kinds';
import { isListed } from '../live/listed';
import { OPERATOR_POWERS } from '../../kubernetes/azure-operator-powers';
import { actsOnlyOutside } from '../arm/resource-types';
import { ActionRisk, AKS_ADMIN_RISKS, AKS_USER_CREDENTIAL } from '../risks/risks';
import type { AzureRight } from '../access/rows';
import { ROOT_SCOPE, Scope } from '../arm/scopes';

const clustersWithOperator = derived((estate): Place[] => {
  const others = resourceObjectsIn(estate).filter((each) => !isListed(each));
  const objects = [...AZURE_KINDS.flatMap((kind) => estate.all(kind)), ...others];
  return unique(objects.map(({ destination }) => destination)).map(wholeCluster);
});

/** Whether a guard covers some action of a pattern, in a place where that can act. */
function guardsAnyOf(estate: Estate, azure: AnyDomain, guarded: Guard, pattern: string): boolean {
  const permission = { actions: [pattern], dataActions: [pattern] };
  // Whoever writes a vault also chooses between roles and access policies.
  const rights = [true, false].map((isAccessPolicy): AzureRight => ({ permission, conditions: [], isAccessPolicy }));
  const matcher = azure.matcherFor(estate, guarded);
  const places = guarded.places.length > 0 ? (guarded.places as readonly Scope[]) : [ROOT_SCOPE];
  return places.some((place) => !actsOnlyOutside(pattern, place) && matcher.match(rights, place) !== undefined);
}

/** From Kubernetes to Azure: writing the operator's objects, in the clusters that hold any. */
export function operatorControllers(estate: Estate, azure: AnyDomain, guarded: Guard): Controller[] {
  const places = clustersWithOperator(estate);
  if (places.length === 0) return [];
  const rights: RuleRight[] = OPERATOR_POWERS.filter(
    ({ actions }) => actions === undefined || guardsAnyOf(estate, azure, guarded, actions),
  ).map(({ rule }) => ({ rule }));
  const consequence = "use the operator's rights in Azure";
  return [{ domain: KUBERNETES as AnyDomain, guard: { rights, places }, consequence }];
}

/** From Azure to Kubernetes: becoming an admin of an AKS cluster that holds a guarded place. */
export function aksControllers(estate: Estate, azure: AnyDomain, guarded: Guard): Controller[] {
  const guardedPlaces = guarded.places as readonly Place[];
  const isGuarded = (cluster: string): boolean =>
    guardedPlaces.length === 0 ||
    guardedPlaces.some((place) => KUBERNETES.overlaps(estate, wholeCluster(cluster), place) !== 'no');
  const clusters = aksClustersOf(estate).filter(({ id }) => isGuarded(id));
  const controller = (risks: readonly ActionRisk[], places: Scope[], doubt?: Doubt): Controller => {
    const actions = risks.flatMap((risk) => risk.actions ?? []);
    const rights: AzureRight[] = [{ permission: { actions }, conditions: [], doubt }];
    return { domain: azure, guard: { rights, places }, consequence: 'become an admin of that cluster' };
  };
  if (clusters.length === 0) return [];
  const places = clusters.map(({ scope }) => scope);
  const controllers = [controller(AKS_ADMIN_RISKS, places)];
  for (const { scope, withoutEntra } of clusters)
    if (withoutEntra) controllers.push(controller([AKS_USER_CREDENTIAL], [scope], withoutEntra.doubt));
  return controllers;
}
