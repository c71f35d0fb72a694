import type { AnyDomain } from '../model/access/domain';
import { Estate } from '../model/objects/estate';
import type { Subject } from '../model/access/grant';
import type { Posed } from '../model/access/judge';
import type { Document } from '../model/objects/manifest';
import type { Request } from '../model/rules/rule';
import { accessOf } from './access-table';
import { AZURE } from './azure/domain';
import { scopeNamed } from './azure/access/scope-asked';
import { parseReview } from './clusters/access-reviews';
import { KUBERNETES } from './clusters/domain';
import { placeNamed, PlaceNames, placeOfRequest, withClusterId } from './clusters/place-asked';
import { parseRequest } from './clusters/spelling';

export function kubernetesQuestion(estate: Estate, request: Request, names: PlaceNames): Posed {
  const place = placeOfRequest(estate, placeNamed(estate, withClusterId(estate, names)), request);
  const isPlaceNamed = Boolean(names.cluster ?? names.project ?? names.namespace);
  return { access: accessOf(estate, KUBERNETES as AnyDomain), asked: { request, place }, isPlaceNamed };
}

/** A place in one domain. */
export interface AskedPlace {
  readonly domain: AnyDomain;
  readonly place: unknown;
}

/** The place that some flags name, if they name one. */
export function placeAsked(
  estate: Estate,
  names: PlaceNames & { readonly azureScope?: string },
): AskedPlace | undefined {
  if (names.azureScope !== undefined)
    return { domain: AZURE as AnyDomain, place: scopeNamed(estate, names.azureScope) };
  const isNamed = Boolean(names.cluster ?? names.project ?? names.namespace);
  return isNamed
    ? { domain: KUBERNETES as AnyDomain, place: placeNamed(estate, withClusterId(estate, names)) }
    : undefined;
}

/** Reads `VERB TYPE[.GROUP][/NAME]` as kubectl does. */
export function requestSpelt(
  estate: Estate,
  verb: string,
  target: string,
  subresource: string | undefined,
  warn: (warning: string) => void,
): Request {
  return parseRequest(accessOf(estate, KUBERNETES), verb, target, subresource, warn);
}

export function reviewQuestion(
  estate: Estate,
  review: Document,
  where: PlaceNames,
): Posed & { readonly identity: Subject[] } {
  return {
    access: accessOf(estate, KUBERNETES as AnyDomain),
    isPlaceNamed: true,
    ...parseReview(estate, review, where),
  };
}

export { azureQuestion } from './azure/access/question';
export { withImpliedGroups } from './common/askers';
