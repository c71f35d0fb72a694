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
import { inRancherAsked, placeNamed, PlaceNames, placeOfRequest, withClusterId } from './clusters/place-asked';
import { parseRequest } from './clusters/spelling';
import { DOWNSTREAM } from './clusters/place';

export function kubernetesQuestion(estate: Estate, request: Request, names: PlaceNames): Posed {
  const named = placeOfRequest(estate, placeNamed(estate, withClusterId(estate, names)), request);
  const place = inRancherAsked(estate, named, names);
  const isPlaceNamed = Boolean(names.cluster ?? names.project ?? names.namespace);
  return { access: accessOf(estate, KUBERNETES as AnyDomain), asked: { request, place }, isPlaceNamed };
}

/** A place in one domain. */
export interface AskedPlace {
  readonly domain: AnyDomain;
  readonly place: unknown;
  /** Further places, where the flags name a whole Rancher. */
  readonly others?: readonly unknown[];
}

/** The place that some flags name, if they name one. */
export function placeAsked(
  estate: Estate,
  names: PlaceNames & { readonly azureScope?: string },
): AskedPlace | undefined {
  if (names.azureScope !== undefined)
    return { domain: AZURE as AnyDomain, place: scopeNamed(estate, names.azureScope) };
  const isNamed = Boolean(names.cluster ?? names.project ?? names.namespace);
  if (!isNamed && names.rancher === undefined) return undefined;
  const place = inRancherAsked(estate, placeNamed(estate, withClusterId(estate, names)), names);
  return { domain: KUBERNETES as AnyDomain, place, others: isNamed ? [] : [{ ...place, cluster: DOWNSTREAM }] };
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
