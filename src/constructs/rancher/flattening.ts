import { Annotation } from '../../model/objects/annotations';
import { derived, Estate } from '../../model/objects/estate';
import type { JsonObject } from '../../model/support/json';
import { annotationOf, Metadata, written } from '../../model/objects/manifest';
import { asWritten } from '../../platforms/crossplane/as-written';
import { ManagedFields, toProviderRule } from '../../platforms/crossplane/kinds';
import { Flattened, Flattener } from '../../platforms/rancher/flatten';
import { ROLE_TEMPLATE, Template } from '../../platforms/rancher/kinds';
import { isUnassignedId } from '../../platforms/rancher/role-ids';
import { withoutUnset } from '../access-object';

const ofAll = derived((estate) => new Flattener(estate));
const ofSiblings = derived((estate) => new Flattener(estate, ({ name }) => isUnassignedId(name)));

/** Every `Kind/name` that some template of the app declares to exist elsewhere. */
const declaredElsewhere = derived(
  (estate) =>
    new Set(
      estate
        .all(ROLE_TEMPLATE)
        .flatMap((each) => annotationOf(written(each).manifest, Annotation.DEFINED_ELSEWHERE)?.split(',') ?? []),
    ),
);

/** Copies in all of the app's own ancestors. */
export function flattenTemplate(draft: JsonObject, roles: Estate): JsonObject {
  return flattenWith(ofAll, draft, asWritten(roles));
}

/** Copies in only the ancestors that Crossplane makes, which have no ID to be named by. */
export function flattenSiblings(draft: JsonObject, roles: Estate): JsonObject {
  const parents = (draft as ManagedFields).spec?.forProvider?.roleTemplateIds;
  const hasSibling = Array.isArray(parents) && parents.some((id) => isUnassignedId(String(id)));
  return hasSibling ? flattenWith(ofSiblings, draft, asWritten(roles)) : draft;
}

function flattenWith(flattener: (roles: Estate) => Flattener, draft: JsonObject, roles: Estate): JsonObject {
  const template = roles.manifestOf(draft);
  const flattened = template?.type === ROLE_TEMPLATE ? flattener(roles).flatten(template as Template) : undefined;
  if (!flattened) return draft;

  // An ancestor's references become this template's, and so does its word that they exist.
  const elsewhere = flattened.parents
    .map((name) => `RoleTemplate/${name}`)
    .filter((label) => declaredElsewhere(roles).has(label));
  const metadata = draft.metadata as Metadata;
  const annotations = { ...metadata.annotations, [Annotation.DEFINED_ELSEWHERE]: elsewhere.sort().join(',') };
  return {
    ...(template?.origin ? intoManaged(draft, flattened) : intoNative(draft, flattened)),
    ...(elsewhere.length > 0 && { metadata: { ...metadata, annotations } }),
  };
}

function intoNative({ roleTemplateNames, rules, ...rest }: JsonObject, flattened: Flattened): JsonObject {
  return { ...rest, ...withoutUnset({ roleTemplateNames: flattened.parents, rules: flattened.rules }) };
}

function intoManaged(draft: JsonObject, flattened: Flattened): JsonObject {
  const { spec } = draft as ManagedFields;
  const { roleTemplateIds, rules, ...rest } = spec?.forProvider ?? {};
  const lists = withoutUnset({ roleTemplateIds: flattened.parents, rules: flattened.rules.map(toProviderRule) });
  return { ...draft, spec: { ...spec, forProvider: { ...rest, ...lists } } };
}
