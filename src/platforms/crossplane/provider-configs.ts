import type { RbacConfig } from '../../model/config/config';
import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { clusterId } from '../../model/objects/estate';
import { own } from '../../model/support/json';

/** Where a provider config is. */
export interface ProviderConfigId {
  /** The ID of the cluster that runs Crossplane. */
  readonly controlPlane: string;
  /** Undefined for a cluster-wide config. */
  readonly namespace?: string;
  readonly name?: string;
}

/** `[CLUSTER:][NAMESPACE/]NAME`, as under `ranchers` in the config. */
function spell({ controlPlane, namespace, name = 'default' }: ProviderConfigId): string {
  const cluster = controlPlane === LOCAL_CLUSTER ? '' : `${controlPlane}:`;
  return `${cluster}${namespace === undefined ? '' : `${namespace}/`}${name}`;
}

function respell(config: RbacConfig, entry: string): string {
  const [name, cluster = LOCAL_CLUSTER] = entry.split(':').reverse();
  return spell({ controlPlane: clusterId(config, cluster), name });
}

/** The name of the Rancher that a provider config reaches. Unless the config says otherwise, each reaches its own. */
export function rancherBehind(config: RbacConfig, providerConfig: ProviderConfigId): string {
  const spelt = spell(providerConfig);
  for (const [name, { providerConfigs = [] }] of Object.entries(config.ranchers ?? {})) {
    if (providerConfigs.some((entry) => respell(config, entry) === spelt)) return name;
  }
  // A Rancher of the same name that lists other configs is another one.
  return own(config.ranchers, spelt)?.providerConfigs ? `${spelt} (not listed)` : spelt;
}
