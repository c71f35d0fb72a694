import { listingOf, PROVIDER_OPERATIONS } from '../../../input/azure-listing';
import type { Manifest } from '../../../model/objects/manifest';
import { AZURE_GROUP } from '../kinds';

/** Whether a manifest stands for a resource that Azure listed, and not for an object in a cluster. */
export function isListed({ document }: Manifest): boolean {
  return listingOf(document) !== undefined;
}

/** The name under which Azure listed an assignment's principal. */
export function listedPrincipalName({ document }: Manifest): string | undefined {
  return listingOf(document)?.principalName;
}

/** Why something that Azure listed cannot become an object in Git, if it cannot. */
export function whyNotAdoptable({ group, kind, document }: Manifest): string | undefined {
  const listing = listingOf(document);
  if (!listing) return undefined;
  if (kind === PROVIDER_OPERATIONS) return "a list of operations, which belongs under 'existing'";
  if (listing.pim?.whyTemporary) return `${listing.pim.whyTemporary}; list it under 'existing'`;
  if (kind === 'Vault') return "a key vault; list it under 'existing'";
  if (group !== AZURE_GROUP) return "a managed identity or its credential; list it under 'existing'";
  if (!listing.unownableScope) return undefined;
  const scope = listing.unownableScope === '/' ? 'the root scope' : listing.unownableScope;
  return `assigned at ${scope}, which ASO cannot manage; list it under 'existing'`;
}
