import type { RbacConfig } from '../model/config/config';
import { clusterId } from '../model/objects/estate';
import type { ShapeProblem } from '../model/objects/manifest';
import { own, pointer } from '../model/support/json';
import { didYouMean, quote } from '../model/support/text';

const PROVIDER_CONFIG = /^([^:/\s]+:)?([^:/\s]+\/)?[^:/\s]+$/;

/** Nothing can be in two Ranchers, and a misspelt cluster would be in none. */
export function rancherProblems(config: RbacConfig): ShapeProblem[] {
  const problems: ShapeProblem[] = [];
  const owners = new Map<string, string>();
  for (const [name, { providerConfigs = [name], clusters = [], native }] of Object.entries(config.ranchers ?? {})) {
    const refuse = (key: string, message: string): void =>
      void problems.push({ field: pointer('ranchers', name, key), message, isUnknownField: false });
    const claim = (key: string, what: string): void => {
      const owner = owners.get(what) ?? name;
      if (owner !== name) refuse(key, `Ranchers ${quote(owner)} and ${quote(name)} both have ${what}; keep it on one`);
      owners.set(what, owner);
    };
    if (native) claim('native', "'native: true'");
    for (const entry of providerConfigs) {
      if (PROVIDER_CONFIG.test(entry)) claim('providerConfigs', `the provider config ${quote(entry)}`);
      else
        refuse('providerConfigs', `the provider config ${quote(entry)} must be written as [CLUSTER:][NAMESPACE/]NAME`);
    }
    for (const cluster of clusters) {
      const id = clusterId(config, cluster);
      if (id !== 'local' && (own(config.clusters, cluster) || id.startsWith('c-')))
        claim('clusters', `the cluster ${quote(id)}`);
      else {
        const advice = didYouMean(
          cluster,
          Object.keys(config.clusters ?? {}),
          "give a downstream cluster's ID or name",
        );
        refuse('clusters', `${quote(cluster)} is not a downstream cluster of the config${advice}`);
      }
    }
  }
  return problems;
}
