import { Annotation } from '../../model/objects/annotations';
import { compareText, groupBy } from '../../model/support/collections';
import { derived, Estate } from '../../model/objects/estate';
import { isJsonObject, JsonObject, own } from '../../model/support/json';
import { annotationOf, isMalformed, labelOf, syntheticManifest } from '../../model/objects/manifest';
import type { Explanation } from '../../model/platform';
import { listed } from '../../model/support/text';
import { driversIn } from './drivers';
import { defaultOf } from './field-types';
import { DYNAMIC_SCHEMA, fieldsOf, FieldSpec, Schema, schemaIdOf, SHARED_SCHEMAS } from './kinds';

export interface ResolvedField {
  readonly name: string;
  readonly field: FieldSpec;
  /** `DynamicSchema/name` or `FieldSet/name`: where it was declared. */
  readonly from: string;
  /** The schema that embeds it here. It is then in Rancher's own API only, and in no CRD. */
  readonly embeddedBy?: string;
}

export interface ResolvedFields {
  readonly fields: readonly ResolvedField[];
  readonly unknown: readonly string[];
}

/** Schemas that embed, by their lower-case target. A shared schema comes first, as Rancher wrote it first. */
export const embeddersIn = derived((estate): Map<string, Schema[]> => {
  const embedders = estate.all(DYNAMIC_SCHEMA).filter(({ body }) => body.spec?.embed && body.spec.embedType);
  embedders.sort((left, right) => Number(SHARED_SCHEMAS.has(right.name)) - Number(SHARED_SCHEMAS.has(left.name)));
  return groupBy(embedders, ({ body }) => body.spec?.embedType?.toLowerCase() ?? '');
});

/** Rancher's API finds a type by its ID or its plural, ignoring case. */
function spellingsOf(schema: Schema): string[] {
  const id = schemaIdOf(schema);
  return [id.toLowerCase(), (schema.body.spec?.pluralName || `${id}s`).toLowerCase()];
}

/** The schemas in the input, by each lower-case spelling that names one as a type. */
export const schemasByType = derived((estate): Map<string, Schema> => {
  const entries = (spelling: number): [string, Schema][] =>
    estate.all(DYNAMIC_SCHEMA).map((schema) => [spellingsOf(schema)[spelling], schema]);
  return new Map([...entries(1), ...entries(0)]);
});

/** Empty stand-ins for the types of Rancher's API that schemas embed into, so that those can be explained. */
export const embedTargetsIn = derived((estate): Set<Schema> => {
  const outside = [...embeddersIn(estate)].filter(([target]) => !schemasByType(estate).has(target));
  return new Set(
    outside.map(([, [{ body }]]) => syntheticManifest(DYNAMIC_SCHEMA, { metadata: { name: body.spec?.embedType } })),
  );
});

function originsOf(schema: Schema): JsonObject {
  try {
    const origins: unknown = JSON.parse(annotationOf(schema, Annotation.FIELD_ORIGINS) ?? '{}');
    return isJsonObject(origins) ? origins : {};
  } catch {
    // The annotation only tells the history of a field. Without it, the schema itself is the origin.
    return {};
  }
}

function declaredFields(schema: Schema, embeddedBy?: string): ResolvedField[] {
  const origins = originsOf(schema);
  return fieldsOf(schema).map(([name, field]) => {
    const origin = own(origins, name);
    return { name, field, from: typeof origin === 'string' ? origin : labelOf(schema), embeddedBy };
  });
}

/** A schema's fields with those that other schemas embed into it, which override its own. Sorted by name. */
export function resolveFields(estate: Estate, schema: Schema): ResolvedFields {
  const embedders = spellingsOf(schema)
    .flatMap((spelling) => embeddersIn(estate).get(spelling) ?? [])
    .filter((embedder) => embedder.name !== schema.name);
  const all = [...declaredFields(schema), ...embedders.flatMap((each) => declaredFields(each, labelOf(each)))];
  const fields = [...new Map(all.map((each) => [each.name, each])).values()];

  const unknown = [schema, ...embedders]
    .filter(isMalformed)
    .map((each) => `${labelOf(each)} is malformed, so fields may be missing; run check`);
  if (embedTargetsIn(estate).has(schema)) {
    unknown.push(`${schema.name} is not in the input, so only the fields embedded into it are known`);
  }
  if (embedders.length > 1) {
    unknown.push(`${listed(embedders.map(labelOf))} evict each other's fields, and the last that Rancher reads wins`);
  }
  return { fields: fields.sort((left, right) => compareText(left.name, right.name)), unknown };
}

const RULES = ['options', 'min', 'max', 'minLength', 'maxLength', 'validChars', 'invalidChars'] as const;

export function explainSchema(estate: Estate, schema: Schema): Explanation {
  const { fields, unknown } = resolveFields(estate, schema);
  const driver = driversIn(estate).get(schema);
  const rows = fields.map(({ name, field, from, embeddedBy }) => [
    name,
    field.type ?? '',
    JSON.stringify(defaultOf(field)) ?? '',
    [
      ...(field.required ? ['required'] : []),
      ...RULES.flatMap((rule) => (field[rule] ? [`${rule}=${field[rule]}`] : [])),
    ].join(' '),
    embeddedBy ? `${from}, embedded${embeddedBy === from ? '' : ` by ${embeddedBy}`}` : from,
  ]);
  return {
    data: {
      fields: fields.map(({ name, field, ...origin }) => ({ ...field, name, default: defaultOf(field), ...origin })),
      machineConfigKind: driver?.isRegistered ? driver.kind : undefined,
      embeddedInto: schema.body.spec?.embed ? schema.body.spec.embedType : undefined,
    },
    table: [['FIELD', 'TYPE', 'DEFAULT', 'RULES', 'FROM'], ...rows],
    unknown,
  };
}
