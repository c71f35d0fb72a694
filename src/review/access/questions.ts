import { InputError } from '../../model/errors';
import type { Estate } from '../../model/estate';
import type { Right, Subject } from '../../model/grant';
import type { Request } from '../../model/rule';
import { quote } from '../../model/text';
import { likelyPlaneOf } from '../../platforms/azure/planes';
import { Access, accessOf } from './access';
import { AZURE } from './azure-domain';
import type { AnyDomain } from './domain';
import type { Question } from './judge';
import { KUBERNETES } from './kubernetes-domain';
import { placeNamed, PlaceNames, placeOfRequest, scopeNamed } from './place-asked';

/** A question, with the grants that can answer it. */
export interface Posed {
  readonly access: Access<unknown, Right, object>;
  readonly asked: Question<unknown, object>;
  readonly isPlaceNamed: boolean;
}

export function kubernetesQuestion(estate: Estate, request: Request, names: PlaceNames): Posed {
  const place = placeOfRequest(estate, placeNamed(estate, names), request);
  const isPlaceNamed = Boolean(names.cluster ?? names.project ?? names.namespace);
  return { access: accessOf(estate, KUBERNETES as AnyDomain), asked: { request, place }, isPlaceNamed };
}

/** @param isDataAction By default, judged by the side on which built-in roles list the action. */
export function azureQuestion(estate: Estate, action: string, scope: string, isDataAction?: boolean): Posed {
  const place = scopeNamed(estate, scope);
  if (action.includes('*') || !/^[^/]+\/.*\b(read|write|delete|action)$/i.test(action)) {
    throw new InputError(
      `${quote(action)} is not one Azure action; write it like 'Microsoft.Storage/storageAccounts/read'`,
    );
  }
  const plane = isDataAction === undefined ? likelyPlaneOf(action) : isDataAction ? 'data' : 'control';
  return {
    access: accessOf(estate, AZURE as AnyDomain),
    asked: { request: { action, plane }, place },
    isPlaceNamed: true,
  };
}

/** The subjects with the groups that they are in by their nature, as impersonation adds them. */
export function withImpliedGroups({ domain }: Posed['access'], subjects: readonly Subject[]): Subject[] {
  const isAnonymous = subjects.some(({ name }) => name === 'system:unauthenticated' || name === 'system:anonymous');
  const implied = subjects.flatMap((subject) => domain.impliedGroups(subject));
  return [...subjects, ...implied.filter(({ name }) => !(isAnonymous && name.endsWith(':authenticated')))];
}
