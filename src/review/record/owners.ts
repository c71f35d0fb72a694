import type { AnyDomain } from '../../model/access/domain';
import type { PlaceSelector } from '../../model/config/guardrails';
import type { Estate } from '../../model/objects/estate';
import { formatPosition } from '../../model/objects/manifest';
import { getOrAdd, groupBy, memoized } from '../../model/support/collections';
import { InputError } from '../../model/support/errors';
import { pointer } from '../../model/support/json';
import { printable, quote } from '../../model/support/text';

/** The one owner of a config that names none. */
const SOLE_OWNER = 'default';

export function defaultOwnerOf({ config }: Estate): string {
  return Object.entries(config.owners ?? {}).find(([, owner]) => owner.default)?.[0] ?? SOLE_OWNER;
}

export function ownerNames({ config }: Estate): string[] {
  const names = Object.keys(config.owners ?? {});
  return names.length > 0 ? names : [SOLE_OWNER];
}

/** One place that an owner's entry selects. */
interface Claim {
  readonly owner: string;
  readonly place: unknown;
  readonly selector: PlaceSelector;
  readonly field: string;
}

function refusal(estate: Estate, field: string, message: string): InputError {
  return new InputError(printable(`${formatPosition(estate.settings.source.locate(field)) || 'config'}: ${message}`));
}

function claimsIn(estate: Estate, domain: AnyDomain): Claim[] {
  return Object.entries(estate.config.owners ?? {}).flatMap(([owner, { places = [] }]) =>
    places.flatMap((selector, index) => {
      const field = pointer('owners', owner, 'places', index);
      try {
        return domain
          .guardOf(estate, { places: [selector] })
          .places.map((place) => ({ owner, place, selector, field }));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        throw refusal(estate, field, `a place of owner ${quote(owner)} cannot be found: ${error.message}`);
      }
    }),
  );
}

/** Higher is narrower, for places that overlap without one holding the other, such as a cluster and a namespace of every cluster. */
function levelOf({ namespace, project }: PlaceSelector): number {
  if (namespace !== undefined) return 2;
  return project === undefined ? 0 : 1;
}

/** Higher is more exact, for two ways to select one place: a name is more exact than labels, and labels than nothing. */
function exactnessOf({ cluster, azureScope, clusterLabels, subscriptionLabels }: PlaceSelector): number {
  if (azureScope !== undefined || (cluster !== undefined && cluster !== '*')) return Number.MAX_SAFE_INTEGER;
  return Object.keys(clusterLabels ?? subscriptionLabels ?? {}).length;
}

/** Finds the owner of any place of one domain. Throws an InputError if a place is missing or has two owners. */
export function ownerFinder(estate: Estate, domain: AnyDomain): (place: unknown) => string {
  const claims = new Map<string, Claim>();
  for (const [key, rivals] of groupBy(claimsIn(estate, domain), ({ place }) => domain.placeKey(place))) {
    const [first, ...others] = rivals.sort((left, right) => exactnessOf(right.selector) - exactnessOf(left.selector));
    const equal = others.find(
      ({ owner, selector }) => owner !== first.owner && exactnessOf(selector) === exactnessOf(first.selector),
    );
    if (equal) {
      const place = domain.describePlace(estate, first.place);
      const message = `owners ${quote(first.owner)} and ${quote(equal.owner)} both have ${place}; leave it to one`;
      throw refusal(estate, equal.field, message);
    }
    claims.set(key, first);
  }

  const claimsOn = (place: unknown): Claim[] =>
    domain.enclosingKeys(estate, place).flatMap((key) => claims.get(key) ?? []);
  const depthOf = memoized(({ place }: Claim) => claimsOn(place).length);
  const narrowestFirst = (left: Claim, right: Claim): number =>
    levelOf(right.selector) - levelOf(left.selector) || depthOf(right) - depthOf(left);
  const defaultOwner = defaultOwnerOf(estate);
  const known = new Map<string, string>();
  return (place) =>
    getOrAdd(known, domain.placeKey(place), () => claimsOn(place).sort(narrowestFirst).at(0)?.owner ?? defaultOwner);
}
