import { InputError } from '../model/errors';
import type { Estate } from '../model/estate';
import type { Subject } from '../model/grant';
import { isJsonObject, JsonObject, valueAt } from '../model/json';
import { Document, formatPosition } from '../model/manifest';
import { didYouMean, quote } from '../model/text';
import { accessOf } from './access/access';
import { KUBERNETES } from './access/kubernetes-domain';
import { placeNamed, PlaceNames } from './access/place-asked';
import { canI } from './can-i';

const ATTRIBUTES = {
  resourceAttributes: [
    'verb',
    'group',
    'version',
    'resource',
    'subresource',
    'name',
    'namespace',
    'fieldSelector',
    'labelSelector',
  ],
  nonResourceAttributes: ['verb', 'path'],
};

export interface AnsweredReview extends JsonObject {
  readonly status: { readonly allowed: boolean; readonly reason: string; readonly evaluationError?: string };
}

/** Answers a SubjectAccessReview as the API server would: the groups are only those that it lists. */
export function answerReview(estate: Estate, { json, locate }: Document, where: PlaceNames): AnsweredReview {
  const refuse = (field: string, message: string): never => {
    throw new InputError(`${formatPosition(locate(field))}: ${message}`);
  };
  const text = (field: string): string => {
    const value = valueAt(json, field) ?? '';
    return typeof value === 'string' ? value : refuse(field, `${field.slice(1).replaceAll('/', '.')} must be a string`);
  };
  const checkKeys = (field: string, known: readonly string[]): void => {
    const unknown = Object.keys(valueAt(json, field) ?? {}).find((key) => !known.includes(key));
    if (unknown !== undefined)
      refuse(`${field}/${unknown}`, `unknown field ${quote(unknown)}${didYouMean(unknown, known)}`);
  };

  if (!/^(Local)?SubjectAccessReview$/.test(text('/kind')))
    refuse('/kind', `${quote(text('/kind'))} is not a SubjectAccessReview`);
  checkKeys('/spec', ['user', 'groups', 'uid', 'extra', ...Object.keys(ATTRIBUTES)]);
  const given = Object.entries(ATTRIBUTES).filter(([key]) => isJsonObject(valueAt(json, `/spec/${key}`)));
  if (given.length !== 1) refuse('/spec', 'give either spec.resourceAttributes or spec.nonResourceAttributes');
  const [[key, known]] = given;
  checkKeys(`/spec/${key}`, known);
  const attribute = (name: string): string => text(`/spec/${key}/${name}`);

  const groups = valueAt(json, '/spec/groups') ?? [];
  const identity = [
    { kind: 'user', name: text('/spec/user') },
    ...(Array.isArray(groups) ? groups : refuse('/spec/groups', 'spec.groups must be a list')).map((_, index) => ({
      kind: 'group',
      name: text(`/spec/groups/${index}`),
    })),
  ].filter(({ name }) => name !== '') as Subject[];
  if (identity.length === 0) refuse('/spec', 'give spec.user or spec.groups');

  const verb = attribute('verb');
  const resource = attribute('subresource')
    ? `${attribute('resource')}/${attribute('subresource')}`
    : attribute('resource');
  const request =
    key === 'resourceAttributes'
      ? { verb, apiGroup: attribute('group'), resource, resourceName: attribute('name') }
      : { verb, nonResourceURL: attribute('path') };
  const namespace = attribute('namespace');
  const named = placeNamed(estate, { ...where, namespace });
  const place = namespace ? named : placeNamed(estate, { cluster: named.cluster });
  const { answer, because } = canI(accessOf(estate, KUBERNETES), identity, { request, place, isLiteral: true });
  return {
    ...json,
    status: {
      allowed: answer === 'yes',
      reason: because[0],
      ...(answer === 'unknown' && { evaluationError: because.join('; ') }),
    },
  };
}
