import { slotOf } from '../platforms/dynamic-schema/field-types';
import type { FieldSpec, SchemaFields } from '../platforms/dynamic-schema/kinds';
import type { FieldType } from '../constructs/schemas';
import { call, Code, constantOf } from './code';
import { Context, given, Source, Translation } from './context';

const COMMON = ['description', 'required', 'nullable', 'create', 'update', 'default'];
const TEXT = ['minLength', 'maxLength', 'validChars', 'invalidChars'];

/** The types that have a factory, with the further options that it takes. */
const FACTORIES = new Map([
  ['string', TEXT],
  ['password', TEXT],
  ['int', ['min', 'max']],
  ['boolean', []],
]);

function typeCode(type: string): Code {
  const [, container, inner] = /^(array|map)\[([^[\]]*)\]$/.exec(type) ?? [];
  if (container) return call('rancher.FieldType', `${container}Of`, typeCode(inner));
  return (
    constantOf<FieldType>('rancher.FieldType', ({ typeName }) => typeName === type) ??
    call('rancher.FieldType', 'custom', type)
  );
}

function withoutZeros(fields: object = {}): Record<string, unknown> {
  return Object.fromEntries(Object.entries(fields ?? {}).filter(([, value]) => given(value) !== undefined));
}

function fieldCode({ type = '', create, update, default: slots, ...rest }: FieldSpec): Code {
  const defaults = withoutZeros(slots);
  // Our fields can be set on creation and update unless they say otherwise; Rancher's cannot.
  const options: Record<string, unknown> = {
    ...withoutZeros(rest),
    ...(!create && { create: false }),
    ...(!update && { update: false }),
  };
  const slot = slotOf(type);
  const fits = (more: readonly string[] | undefined): boolean =>
    more !== undefined &&
    Object.keys(options).every((key) => [...COMMON, ...more].includes(key)) &&
    Object.keys(defaults).every((key) => key === slot);
  const { options: values, ...typed } = {
    ...options,
    ...(slot && slot in defaults && { default: defaults[slot] }),
  } as Record<string, unknown>;
  if (fits(FACTORIES.get(type))) return call('rancher.Field', type, given(typed));
  if (type === 'string' && fits(['options'])) return call('rancher.Field', 'enum', values, given(typed));
  if (type === 'array[string]' && fits([])) return call('rancher.Field', 'array', typeCode('string'), given(typed));
  return call(
    'rancher.Field',
    'custom',
    typeCode(type),
    given({ ...options, ...(given(defaults) && { default: defaults }) }),
  );
}

export function translateSchema(_: Context, { body: { spec = {} } }: Source<SchemaFields>): Translation {
  const { resourceFields, collectionFields, embed, ...settings } = spec as typeof spec & {
    collectionFields?: Record<string, FieldSpec>;
  };
  const fieldsOf = (fields: Readonly<Record<string, FieldSpec>> | undefined): object | undefined =>
    given(Object.fromEntries(Object.entries(fields ?? {}).map(([name, field]) => [name, fieldCode(field)])));
  const props = {
    ...withoutZeros(settings),
    embed: Boolean(embed) === Boolean(spec.embedType) ? undefined : Boolean(embed),
    fields: fieldsOf(resourceFields),
    collectionFields: fieldsOf(collectionFields),
  };
  return { type: 'rancher.DynamicSchema', props };
}
