import { LOCAL_CLUSTER } from '../../../model/objects/annotations';
import type { Estate } from '../../../model/objects/estate';
import type { Manifest } from '../../../model/objects/manifest';
import { CLAIMED, DERIVED, Evidence, Ownership } from '../../../model/objects/ownership';
import { CLUSTER_ROLE } from '../../kubernetes/kinds';
import { comparedWithRbac } from '../../kubernetes/ownership/expected';
import { aggregatorsOf, bindingsOfRole, isKubernetesBinding, KubernetesRole } from '../../kubernetes/ownership/uses';
import { locationsOf } from '../../rancher/locations';
import { templatesOf } from '../../rancher/roles';
import { componentOwnership } from '../../rancher/ownership/components';
import { evidenceForGenerated } from './generated-bindings';
import { expectedRole } from '../../rancher/ownership/generated-roles';
import { hasRancherMark, seemsGenerated } from '../../rancher/ownership/marks';

export const GENERATED = { sort: 'generated', description: "generated from Rancher's roles and bindings" } as const;

/** The Roles in Rancher's namespaces have only the label of its client library: management/auth/manager.go. */
function seemsGeneratedRole(estate: Estate, role: KubernetesRole): boolean {
  const { name, namespace = '', destination, body } = role;
  const { clusters, backed } = locationsOf(estate);
  const isInManagementPlane = destination === LOCAL_CLUSTER && (clusters.has(namespace) || backed.has(namespace));
  return (
    hasRancherMark(role) ||
    (isInManagementPlane && body.metadata?.labels?.['cattle.io/creator'] === 'norman') ||
    (role.type === CLUSTER_ROLE && /^rt-[a-z0-9]{5}-promoted$/.test(name))
  );
}

/** Under aggregation, a retired or deleted template has a role inside an aggregator, and nothing binds either. */
function isUnusedFamily(estate: Estate, role: KubernetesRole): boolean {
  const family = new Set([role]);
  for (const member of family) for (const aggregator of aggregatorsOf(estate, member)) family.add(aggregator);
  return [...family].every((each) => seemsGeneratedRole(estate, each) && bindingsOfRole(estate, each).length === 0);
}

/** Rancher leaves the roles of a changed or deleted template behind (observed on 2.15.0). Unused, they grant nothing. */
function evidenceForRole(estate: Estate, role: KubernetesRole): Evidence | undefined {
  const expected = expectedRole(estate)(role);
  const evidence = expected && comparedWithRbac(estate, role, expected);
  if (evidence?.verdict === 'derived') return evidence;

  const bindings = bindingsOfRole(estate, role);
  const isExternal = role.type === CLUSTER_ROLE && templatesOf(estate).get(role.name)?.body.external;
  if (isExternal) return undefined;
  if (!seemsGeneratedRole(estate, role) && !bindings.some(seemsGenerated)) return undefined;

  const isAggregated = aggregatorsOf(estate, role).length > 0;
  if (bindings.length === 0 && !isAggregated) return DERIVED;
  if (evidence) return evidence;
  if (isAggregated && isUnusedFamily(estate, role)) return DERIVED;
  // Each generated binding is judged by all that its role grants.
  return bindings.every(seemsGenerated) && !isAggregated ? DERIVED : CLAIMED;
}

/** Judges a Kubernetes role or binding that Rancher seems to have made. */
export function rancherRbacOwnership(estate: Estate, manifest: Manifest): Ownership | undefined {
  const component = componentOwnership(estate, manifest);
  if (component) return component;
  if (isKubernetesBinding(manifest))
    return seemsGenerated(manifest) ? { ...GENERATED, ...evidenceForGenerated(estate, manifest) } : undefined;
  const evidence = evidenceForRole(estate, manifest as KubernetesRole);
  return evidence && { ...GENERATED, ...evidence };
}
