import { Check, CONFIG } from '../../../model/findings/check';
import type { Estate } from '../../../model/objects/estate';
import type { Kind } from '../../../model/objects/kind';
import { declaresElsewhere, Manifest, mention } from '../../../model/objects/manifest';
import { abridged, quote } from '../../../model/support/text';
import { referencesIn } from '../../rancher/checks/references';
import { bindingOwners, clusterBoundBy, configuredOwners } from '../../rancher/cluster-owners';
import { hasSeveralRanchers, nativeRancher, partHolding, rancherOf, ranchersOf } from '../../rancher/installations';
import { BINDING_KINDS, CLUSTER_BINDING, GLOBAL_ROLE, PROJECT_BINDING } from '../../rancher/kinds';
import { globalRolesOf, templatesOf } from '../../rancher/roles';
import { roleLookupOf } from '../links';
import { rancherReachedBy, resourcesIn } from '../resource';

const IF_THE_SAME =
  "or, if both are the same Rancher, list their provider configs together under 'ranchers' in the config";

function describeCrossing(role: Manifest, itsRancher: string | undefined, own: string | undefined): string {
  const fault = `${mention(role)} is in Rancher ${quote(itsRancher ?? '')}`;
  return own === undefined
    ? `${fault}, and another Rancher has the same ID; mark the one that native objects go to under 'ranchers' in the config`
    : `${fault}, and this is in Rancher ${quote(own)}, where its ID means nothing; define the role there too ${IF_THE_SAME}`;
}

function roleIn(estate: Estate, type: Kind, id: string): Manifest | undefined {
  return (type === GLOBAL_ROLE ? globalRolesOf(estate) : templatesOf(estate)).get(id);
}

/** Checks on what lies between several Ranchers. */
export const RANCHERS_CHECKS: readonly Check[] = [
  {
    id: 'crossplane-other-provider-config',
    effect: 'refused',
    summary: 'An object refers to a role or a cluster of another Rancher.',
    remedy: 'Define the role in each Rancher. If two provider configs reach the same one, say so under `ranchers`.',
    judgesUnknownFields: true,
    run(estate, report) {
      if (!hasSeveralRanchers(estate)) return;
      for (const binding of resourcesIn(estate)) {
        const lookup = binding.writes ? roleLookupOf(estate, binding) : undefined;
        const own = rancherReachedBy(estate, binding);
        const role = lookup?.matches.find((each) => rancherReachedBy(estate, each) !== own);
        if (lookup && role)
          report(
            binding.manifest,
            lookup.link.field,
            describeCrossing(role.manifest, rancherReachedBy(estate, role), own),
          );
      }
      for (const { from, field, type, name } of referencesIn(estate)) {
        const role = roleIn(estate, type, name);
        if (!role || roleIn(partHolding(estate, from), type, name) || declaresElsewhere(from, type.kind, name))
          continue;
        report(from, field, describeCrossing(role, rancherOf(estate, role), rancherOf(estate, from)));
      }
      for (const binding of [...estate.all(CLUSTER_BINDING), ...estate.all(PROJECT_BINDING)]) {
        const [cluster = '', own] = [clusterBoundBy(binding), rancherOf(estate, binding)];
        const owner = configuredOwners(estate).get(cluster);
        if (own === undefined || owner === undefined || owner === own) continue;
        report(
          binding,
          binding.type === CLUSTER_BINDING ? '/clusterName' : '/projectName',
          `the config puts cluster ${quote(cluster)} in Rancher ${quote(owner)}, and this binding goes to ${quote(own)}; move it`,
        );
      }
    },
  },
  {
    id: 'crossplane-unclear-rancher',
    effect: 'unanalysed',
    summary: 'Two provider configs may reach one Rancher, or it is not known which Rancher native bindings are in.',
    remedy: 'Describe the Ranchers under `ranchers` in the config.',
    run(estate, report) {
      if (ranchersOf(estate).length < 2) return;
      const shared = [...bindingOwners(estate)].find(
        ([id, names]) => names.length > 1 && !configuredOwners(estate).has(id),
      );
      if (shared) {
        const [cluster, names] = shared;
        const message = `${abridged(names.map((name) => quote(name)))} are analysed as separate Ranchers, but each has bindings in cluster ${quote(cluster)}; if they are one, list their provider configs together under 'ranchers' in the config`;
        report(CONFIG, '', message, undefined, { group: 'cluster', detail: cluster });
      }
      const hasNative = BINDING_KINDS.some((type) => estate.all(type).some(({ origin }) => !origin));
      if (hasNative && nativeRancher(estate.config) === undefined) {
        const message =
          "native bindings count in every Rancher; mark the one that they are in with 'native: true' under 'ranchers' in the config";
        report(CONFIG, '', message, undefined, { group: 'native', detail: '' });
      }
    },
  },
];
