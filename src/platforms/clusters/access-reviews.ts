import { InputError } from '../../model/support/errors';
import { Estate } from '../../model/objects/estate';
import type { Subject } from '../../model/access/grant';
import { isJsonObject, valueAt } from '../../model/support/json';
import type { Question } from '../../model/access/judge';
import { Document, formatPosition } from '../../model/objects/manifest';
import type { Request } from '../../model/rules/rule';
import { didYouMean, quote } from '../../model/support/text';
import type { Place } from '../kubernetes/place';
import { inRancherAsked, placeNamed, PlaceNames } from './place-asked';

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

/** What a SubjectAccessReview asks. As for the API server, the groups are only those that it lists. */
export function parseReview(
  estate: Estate,
  { json, locate }: Document,
  where: PlaceNames,
): { identity: Subject[]; asked: Question<Place, Request> } {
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
  return { identity, asked: { request, place: inRancherAsked(estate, place, where), isLiteral: true } };
}
