import { Annotation } from '../../model/annotations';
import { derived, Estate } from '../../model/estate';
import type { JsonObject } from '../../model/json';
import { annotationOf, Metadata } from '../../model/manifest';
import { Flattener } from '../../platforms/rancher/flatten';
import { ROLE_TEMPLATE, Template } from '../../platforms/rancher/kinds';
import { withoutUnset } from '../access-object';

const flattener = derived((estate) => new Flattener(estate));

/** Every `Kind/name` that some template of the app declares to exist elsewhere. */
const declaredElsewhere = derived(
  (estate) =>
    new Set(
      estate.all(ROLE_TEMPLATE).flatMap((each) => annotationOf(each, Annotation.DEFINED_ELSEWHERE)?.split(',') ?? []),
    ),
);

export function flattenTemplate(draft: JsonObject, roles: Estate): JsonObject {
  const template = roles.manifestOf(draft);
  const flattened = template?.type === ROLE_TEMPLATE ? flattener(roles).flatten(template as Template) : undefined;
  if (!flattened) return draft;

  // An ancestor's references become this template's, and so does its word that they exist.
  const elsewhere = flattened.parents
    .map((name) => `RoleTemplate/${name}`)
    .filter((label) => declaredElsewhere(roles).has(label));
  const { roleTemplateNames, rules, ...rest } = draft;
  const metadata = draft.metadata as Metadata;
  const annotations = { ...metadata.annotations, [Annotation.DEFINED_ELSEWHERE]: elsewhere.sort().join(',') };
  return {
    ...rest,
    ...(elsewhere.length > 0 && { metadata: { ...metadata, annotations } }),
    ...withoutUnset({ roleTemplateNames: flattened.parents, rules: flattened.rules }),
  };
}
