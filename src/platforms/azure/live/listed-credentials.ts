import { derived, Estate } from '../../../model/objects/estate';
import type { Manifest } from '../../../model/objects/manifest';
import { unique } from '../../../model/support/collections';
import { AZURE_KINDS } from '../kinds';
import { configuredCredential } from '../objects/operator';
import { subscriptionOfObject } from '../objects/references';
import { isListed, whyNotAdoptable } from './listed';

/** The subscriptions of the listed assignments and roles that can become objects. */
const listedSubscriptions = derived((estate): string[] => {
  const adoptable = AZURE_KINDS.flatMap((type) => estate.managed(type)).filter(
    (each) => isListed(each) && !whyNotAdoptable(each),
  );
  return unique(adoptable.flatMap((each) => subscriptionOfObject(estate, each) ?? [])).sort();
});

/**
 * The Secret for each listed subscription. All listed objects go in one namespace, whose own credential is enough for
 * one subscription only.
 */
export const listedCredentials = derived((estate): ReadonlyMap<string, string> => {
  const subscriptions = listedSubscriptions(estate);
  const secrets = new Map<string, string>();
  for (const id of subscriptions) {
    const configured = configuredCredential(estate.config, id);
    if (configured || subscriptions.length > 1) secrets.set(id, configured ?? `aso-credential-${id}`);
  }
  return secrets;
});

/** The Secret that the object for a listed resource must name. */
export function credentialOfListed(estate: Estate, manifest: Manifest): string | undefined {
  return isListed(manifest) ? listedCredentials(estate).get(subscriptionOfObject(estate, manifest) ?? '') : undefined;
}

/** What the user must set up before the objects for listed resources can sync, a sentence each. */
export function credentialsToCreate(estate: Estate): string[] {
  return listedSubscriptions(estate).map((id) => {
    const secret = listedCredentials(estate).get(id);
    return secret
      ? `before the first sync, put ASO's credential for subscription ${id} in a Secret '${secret}' beside the Azure objects`
      : `ASO's credential in the namespace of the Azure objects must be for subscription ${id}`;
  });
}
