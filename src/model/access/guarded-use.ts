import type { Domain } from './domain';
import type { Doubt } from './doubt';
import { Estate } from '../objects/estate';
import type { Answer, Right } from './grant';
import type { GuardedUse } from './guard';
import { placeDoubt } from './judge';

/** A guarded place that a grant reaches, or may. */
export interface Overlap<P> {
  readonly place: P;
  readonly isCertain: boolean;
}

/** The first of the places that certainly overlaps, or else the first that may. */
export function firstOverlap<P>(places: readonly P[], overlaps: (place: P) => Answer): Overlap<P> | undefined {
  let possible: Overlap<P> | undefined;
  for (const place of places) {
    const answer = overlaps(place);
    if (answer === 'yes') return { place, isCertain: true };
    if (answer === 'unknown') possible ??= { place, isCertain: false };
  }
  return possible;
}

/** A guarded request, in the narrower of the granted place and the guarded one. */
export function guardedUse<P, R extends Right, Q>(
  estate: Estate,
  domain: Domain<P, R, Q>,
  { right, request, doubt }: { readonly right: R; readonly request: Q; readonly doubt?: Doubt },
  granted: P,
  { place: guarded, isCertain }: Overlap<P>,
): GuardedUse<R> {
  const place = !isCertain || domain.contains(estate, granted, guarded) === 'yes' ? guarded : granted;
  return {
    right,
    ability: `${domain.describeRequest(request)} in ${domain.describePlace(estate, place)}`,
    key: `${JSON.stringify(request)} ${domain.placeKey(place)}`,
    doubt: doubt ?? (isCertain ? undefined : placeDoubt(estate, domain, granted, 'overlaps', guarded)),
  };
}
