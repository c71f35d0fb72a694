import type { Request } from '../../model/rules/rule';
import type { AnyDomain } from '../../model/access/domain';
import type { Subject } from '../../model/access/grant';
import type { Posed } from '../../model/access/judge';
import type { QuestionRules } from '../../model/access/questions';
import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { Estate } from '../../model/objects/estate';
import type { Document } from '../../model/objects/manifest';
import { InputError } from '../../model/support/errors';
import { abridged, quote } from '../../model/support/text';
import { accessOf } from '../access-table';
import { SERVICE_ACCOUNT } from '../kubernetes/kinds';
import { serviceAccountUser } from '../kubernetes/rows';
import { parseReview } from './access-reviews';
import { KUBERNETES } from './domain';
import {
  doubtAboutPlace,
  doubtAboutRequest,
  knownNamespaces,
  namespaceOfSubject,
  STOCK_NAMESPACES,
} from './known-names';
import { CLUSTERS, DOWNSTREAM, Place } from '../kubernetes/place';
import type { PlaceNames } from './place-asked';
import { inRancherAsked, placeNamed, placeOfRequest, withClusterId } from './place-asked';
import { parseRequest } from './spelling';

export function kubernetesQuestion(estate: Estate, request: Request, names: PlaceNames): Posed {
  const named = placeOfRequest(estate, placeNamed(estate, withClusterId(estate, names)), request);
  const place = inRancherAsked(estate, named, names);
  const isPlaceNamed = Boolean(names.cluster ?? names.project ?? names.namespace);
  return { access: accessOf(estate, KUBERNETES as AnyDomain), asked: { request, place }, isPlaceNamed };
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

/** A question with no cluster is about `local`, which is easy to forget. */
function doubtAboutDefaultCluster(
  estate: Estate,
  { cluster, project, namespace = '' }: PlaceNames,
): string | undefined {
  const clusters = knownNamespaces(estate).get(namespace);
  if (cluster ?? project ?? (!clusters || clusters.includes(LOCAL_CLUSTER) || STOCK_NAMESPACES.includes(namespace)))
    return undefined;
  return `the namespace ${quote(namespace)} is in cluster ${abridged(clusters ?? [])}, and a question with no cluster is about ${LOCAL_CLUSTER}; give the cluster`;
}

export const CLUSTER_QUESTIONS: QuestionRules = {
  domain: CLUSTERS.name,

  pose(estate, words, warn) {
    const { verb, target, subresource, plane, azureScope } = words;
    if (azureScope !== undefined || !verb || !target) return undefined;
    if (plane || /^Microsoft\.\w+\//i.test(target)) throw new InputError('an Azure question needs --azure-scope');
    const request = parseRequest(accessOf(estate, KUBERNETES), verb, target, subresource, warn);
    const inOtherCluster = doubtAboutDefaultCluster(estate, words);
    if (inOtherCluster) warn(inOtherCluster);
    return kubernetesQuestion(estate, request, words);
  },

  placeAsked(estate, names) {
    const isNamed = Boolean(names.cluster ?? names.project ?? names.namespace);
    if (!isNamed && names.rancher === undefined) return undefined;
    const place = inRancherAsked(estate, placeNamed(estate, withClusterId(estate, names)), names);
    return { domain: KUBERNETES as AnyDomain, place, others: isNamed ? [] : [{ ...place, cluster: DOWNSTREAM }] };
  },

  doubtAboutRequest: (estate, request) => doubtAboutRequest(estate, request as Request),
  doubtAboutPlace: (estate, place) => doubtAboutPlace(estate, place as Place),
  knownSubjects: (estate) =>
    estate
      .all(SERVICE_ACCOUNT)
      .map(({ namespace = '', name }) => ({ kind: 'user', name: serviceAccountUser(namespace, name) })),
  placeOfSubject: namespaceOfSubject,
};
