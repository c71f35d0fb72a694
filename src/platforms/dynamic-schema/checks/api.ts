import { Check, forEach } from '../../../model/findings/check';
import type { Estate } from '../../../model/objects/estate';
import { JsonObject, pointer } from '../../../model/support/json';
import { declaresElsewhere, mention } from '../../../model/objects/manifest';
import { didYouMean, quote } from '../../../model/support/text';
import { BUILT_IN_TYPES } from '../catalog';
import { meantType } from '../crd-faults';
import { isCredentialSchema } from '../drivers';
import { embeddersIn, schemasByType } from '../effective-fields';
import { API_ONLY_SCALARS, parseType, scalarProperty } from '../field-types';
import { DYNAMIC_SCHEMA, fieldPointer, fieldsOf, Schema, schemaIdOf, SHARED_SCHEMAS } from '../kinds';
import { eachField, FieldInHand } from './each-field';

const NOT_SERVED = "Rancher's API shows it, but nothing serves it";
const WITHOUT_EFFECT: Readonly<Record<string, string>> = {
  collectionFields: 'nothing reads it',
  includeableLinks: 'nothing reads it',
  dynamicSchemaVersion: 'Rancher uses the resourceVersion in its place',
  pluralName: 'it does not name the CRD, and no collection is served under it',
  resourceMethods: NOT_SERVED,
  collectionMethods: NOT_SERVED,
  resourceActions: NOT_SERVED,
  collectionActions: NOT_SERVED,
  collectionFilters: NOT_SERVED,
};

/** The shared schema that Rancher embeds into each lower-case type. */
const RANCHERS_EMBEDDER = new Map([...SHARED_SCHEMAS].map(([name, target]) => [target.toLowerCase(), name]));

function isKnownType(estate: Estate, user: Schema, type: string): boolean {
  const id = type.toLowerCase();
  return schemasByType(estate).has(id) || BUILT_IN_TYPES.has(id) || declaresElsewhere(user, DYNAMIC_SCHEMA.kind, id);
}

/** The innermost type of a field of Rancher's own API, if nothing that we know defines it. */
function undefinedType({ estate, schema, isDriver, field }: FieldInHand): string | undefined {
  const { leaf } = parseType(field.type);
  if (isDriver || SHARED_SCHEMAS.has(schema.name)) return undefined;
  return scalarProperty(leaf) || API_ONLY_SCALARS.includes(leaf) || isKnownType(estate, schema, leaf)
    ? undefined
    : leaf;
}

function reportCredentialField({ schema, name, field, report }: FieldInHand): void {
  if (!isCredentialSchema(schema)) return;
  if (!field.create) report(['create'], 'is dropped from every new credential; set create to true');
  if (name.includes('-')) report([], "has a '-' in its name, so Rancher cannot read it back; use camel case");
  if (parseType(field.type).containers.length > 0 || field.type === 'json') {
    report(['type'], `has the type ${quote(field.type ?? '')}, but a credential stores text; use 'string'`);
  }
  for (const list of ['validChars', 'invalidChars'] as const) {
    const [range] = /[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d/.exec(field[list] ?? '') ?? [];
    if (range)
      report([list], `has ${quote(range)} in ${list}, which a credential reads as three characters; list each`);
  }
}

/** Checks on what Rancher's own API, under `/v3`, makes of a schema. */
export const API_CHECKS: readonly Check[] = [
  {
    id: 'schema-setting-without-effect',
    effect: 'ineffective',
    summary: 'A schema sets something that Rancher never acts on, such as `unique`, methods, actions or filters.',
    remedy: 'Remove it.',
    run: forEach(DYNAMIC_SCHEMA, (schema, report) => {
      const spec: JsonObject = schema.body.spec ?? {};
      for (const [key, why] of Object.entries(WITHOUT_EFFECT)) {
        const isSet = Object.keys(spec[key] ?? {}).length > 0;
        if (isSet) report(pointer('spec', key), `${key} has no effect: ${why}; remove it`);
      }
      for (const [name, { unique }] of fieldsOf(schema)) {
        if (unique) report(fieldPointer(name, 'unique'), `nothing reads unique on field ${quote(name)}; remove it`);
      }
    }),
  },
  {
    id: 'schema-embed-incomplete',
    effect: 'ineffective',
    summary: 'A schema has one of `embed` and `embedType` without the other, so nothing is embedded.',
    remedy: 'Set both, or neither.',
    run: forEach(DYNAMIC_SCHEMA, ({ body }, report) => {
      const { embed, embedType } = body.spec ?? {};
      if (embed && !embedType) report('/spec/embedType', 'embed is true, but no type is named; set embedType');
      if (embedType && !embed) report('/spec/embed', `nothing is embedded into ${quote(embedType)}; set embed to true`);
    }),
  },
  {
    id: 'schema-second-embedder',
    effect: 'ineffective',
    summary: "Two schemas embed into one type, and each removes the other's fields.",
    remedy: 'Put all the fields in one schema.',
    run: forEach(DYNAMIC_SCHEMA, (schema, report, estate) => {
      const { embed, embedType } = schema.body.spec ?? {};
      if (!embed || !embedType) return;
      const ranchers = RANCHERS_EMBEDDER.get(embedType.toLowerCase());
      const first = embeddersIn(estate).get(embedType.toLowerCase())?.[0] ?? schema;
      if (schema.name === (ranchers ?? first.name)) return;
      const rival = ranchers ? `Rancher's own schema ${quote(ranchers)}` : mention(first);
      report(
        '/spec/embedType',
        `${rival} also embeds into ${quote(embedType)}, and each removes the other's fields; add the fields to that schema`,
      );
    }),
  },
  {
    id: 'schema-embed-replaces-fields',
    effect: 'advice',
    summary: "A schema embeds into another DynamicSchema, whose own fields Rancher's API may then drop.",
    remedy: 'Use `extends`, which merges the fields at synthesis.',
    run: forEach(DYNAMIC_SCHEMA, (schema, report, estate) => {
      const { embed, embedType = '' } = schema.body.spec ?? {};
      const target = embed && schemasByType(estate).get(embedType.toLowerCase());
      if (!target || SHARED_SCHEMAS.has(target.name) || target === schema) return;
      report(
        '/spec/embedType',
        `embedding changes no CRD, and may remove the fields of ${mention(target)} from Rancher's API; merge the two schemas instead`,
      );
    }),
  },
  {
    id: 'schema-credential-field',
    effect: 'ineffective',
    summary: 'A field of a credential schema is dropped, is not read back, or is judged otherwise than it says.',
    remedy: 'Use a scalar field with `create`, a name in camel case, and character lists without ranges.',
    run: eachField(reportCredentialField),
  },
  {
    id: 'schema-misspelt-type',
    effect: 'ineffective',
    summary: "A field has no type or a misspelt one, so Rancher's API refuses every value for it.",
    remedy: 'Use the type that the message names.',
    run: eachField((inHand) => {
      const leaf = undefinedType(inHand);
      const meant = leaf === '' ? 'string' : leaf && meantType(leaf);
      if (!meant) return;
      const given = inHand.field.type ? `has the unknown type ${quote(inHand.field.type)}` : 'has no type';
      inHand.report(['type'], `${given}, so every value is refused; did you mean ${quote(meant)}?`);
    }),
  },
  {
    id: 'schema-unresolved-type',
    effect: 'unanalysed',
    summary: "A field's type or an `embedType` names a schema that is not in the input.",
    remedy: 'Add that schema to the input or to an `existing` folder, or acknowledge the finding.',
    run(estate, report) {
      const missing = (type: string): string =>
        `${quote(type)}, which is not in the input${didYouMean(type, BUILT_IN_TYPES, 'make sure that Rancher has it')}`;
      eachField((inHand) => {
        const leaf = undefinedType(inHand);
        if (leaf && !meantType(leaf)) inHand.report(['type'], `has the type ${missing(leaf)}`);
      })(estate, report);
      for (const schema of estate.managed(DYNAMIC_SCHEMA)) {
        const { embed, embedType } = schema.body.spec ?? {};
        if (!embed || !embedType || RANCHERS_EMBEDDER.has(embedType.toLowerCase())) continue;
        if (!isKnownType(estate, schema, embedType)) {
          report(schema, '/spec/embedType', `it embeds into ${missing(embedType)}`);
        }
      }
    },
  },
  {
    id: 'schema-replaces-built-in-type',
    effect: 'advice',
    summary: "A schema has the ID of a type of Rancher's own API, which it replaces.",
    remedy: 'Rename it, or set another `schemaName`.',
    run: forEach(DYNAMIC_SCHEMA, (schema, report) => {
      const id = schemaIdOf(schema);
      if (schema.body.spec?.embed || SHARED_SCHEMAS.has(schema.name) || !BUILT_IN_TYPES.has(id.toLowerCase())) return;
      const field = schema.body.spec?.schemaName ? '/spec/schemaName' : '/metadata/name';
      report(field, `${quote(id)} is a type of Rancher's own API, which this schema would replace; rename it`);
    }),
  },
];
