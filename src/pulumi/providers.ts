import { CustomResource, ProviderResource } from '@pulumi/pulumi';
import { LOCAL_CLUSTER } from '../model/objects/annotations';
import { InputError } from '../model/support/errors';
import { clusterId, Settings } from '../model/objects/estate';
import { formatPosition, labelOf, Manifest, positionOf } from '../model/objects/manifest';
import { listed, quote } from '../model/support/text';
import type { ResolvedInput } from './inputs';
import { destinationOf } from './references';

/** The Kubernetes provider of each cluster. */
export class Providers {
  private readonly byCluster = new Map<string, ProviderResource>();
  private readonly keys: string[];

  constructor(
    given: Readonly<Record<string, ProviderResource>>,
    private readonly inputs: readonly ResolvedInput[],
    { config }: Settings,
  ) {
    this.keys = Object.keys(given);
    for (const [key, provider] of Object.entries(given)) {
      // Undefined would mean the default provider, and so another cluster.
      if (!CustomResource.isInstance(provider))
        throw new InputError(`providers[${quote(key)}] must be a Provider of @pulumi/kubernetes`);
      const input = inputs.find((each) => each.key === key);
      this.byCluster.set(clusterId(config, input?.text ?? key), provider);
    }
  }

  /** Undefined for the component's own provider, or else the default one. */
  providerOf(manifest: Manifest): ProviderResource | undefined {
    const destination = destinationOf(manifest);
    const provider = this.byCluster.get(destination);
    if (provider || destination === LOCAL_CLUSTER) return provider;
    const key = this.inputs.find(({ text }) => text === destination)?.key ?? destination;
    const given = this.keys.length > 0 ? `, which has only ${listed(this.keys.map(quote))}` : '';
    throw new InputError(
      `${formatPosition(positionOf(manifest))}: ${labelOf(manifest)} goes to a cluster that has no provider; ` +
        `add ${quote(key)} to \`providers\` in the arguments of Access${given}`,
    );
  }
}
