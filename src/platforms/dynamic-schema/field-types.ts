import type { FieldSpec, Slots } from './kinds';

/** A property of a CRD, in the keywords that Rancher's generator uses. */
export interface Property {
  readonly type?: string;
  readonly description?: string;
  readonly nullable?: boolean;
  readonly default?: unknown;
  readonly enum?: readonly string[];
  readonly pattern?: string;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly items?: Property;
  readonly additionalProperties?: Property;
  readonly properties?: Readonly<Record<string, Property>>;
  readonly required?: readonly string[];
  readonly 'x-kubernetes-int-or-string'?: boolean;
  readonly 'x-kubernetes-preserve-unknown-fields'?: boolean;
}

export const TEXT: Property = { type: 'string', nullable: true };

/** The scalar types that a CRD can hold. */
export const SCALARS: ReadonlyMap<string, Property> = new Map([
  ...['string', 'password', 'enum', 'date', 'base64', 'hostname'].map((name): [string, Property] => [name, TEXT]),
  ['int', { type: 'integer' }],
  ['boolean', { type: 'boolean' }],
  ['float', { type: 'number' }],
  ['intOrString', { 'x-kubernetes-int-or-string': true }],
  ['json', { type: 'object', 'x-kubernetes-preserve-unknown-fields': true }],
]);

/** Valid in Rancher's own API, and unknown to its CRD generator. */
export const API_ONLY_SCALARS: readonly string[] = ['dnsLabel', 'dnsLabelRestricted', 'reference'];

/** What other type systems call them. */
export const FOREIGN_NAMES: ReadonlyMap<string, string> = new Map([
  ['bool', 'boolean'],
  ['integer', 'int'],
  ['int64', 'int'],
  ['number', 'float'],
  ['object', 'json'],
  ['array', 'array[string]'],
  ['[]string', 'array[string]'],
  ['string[]', 'array[string]'],
  ['map', 'map[string]'],
]);

/** Containers nested deeper than this are not analysed. */
export const MAX_TYPE_DEPTH = 32;

export interface ParsedType {
  /** Outermost first. */
  readonly containers: readonly ('array' | 'map')[];
  readonly leaf: string;
}

export function parseType(type = ''): ParsedType {
  const containers: ('array' | 'map')[] = [];
  let [start, end] = [0, type.length];
  while (type[end - 1] === ']') {
    const container = (['array', 'map'] as const).find((name) => type.startsWith(`${name}[`, start));
    if (!container) break;
    containers.push(container);
    [start, end] = [start + container.length + 1, end - 1];
  }
  return { containers, leaf: type.slice(start, end) };
}

/** Undefined for a type that the CRD generator does not know. */
export function scalarProperty(leaf: string): Property | undefined {
  return leaf.startsWith('reference[') && leaf.endsWith(']') ? TEXT : SCALARS.get(leaf);
}

const SLOTS: ReadonlyMap<string | undefined, keyof Slots> = new Map([
  ['string', 'stringValue'],
  ['password', 'stringValue'],
  ['int', 'intValue'],
  ['boolean', 'boolValue'],
  ['array[string]', 'stringSliceValue'],
]);

const ZERO_VALUES: Slots = { stringValue: '', intValue: 0, boolValue: false };

/** The one slot of `default` that a type reads, if it reads any. */
export function slotOf(type: string | undefined): keyof Slots | undefined {
  return SLOTS.get(type);
}

/** Rancher always serialises all four slots, so a string, an int and a boolean have a default even if none is given. */
export function defaultOf(field: FieldSpec): NonNullable<Slots[keyof Slots]> | undefined {
  const slot = slotOf(field.type);
  return slot && (field.default?.[slot] ?? ZERO_VALUES[slot] ?? undefined);
}

/** The character list that becomes the CRD's pattern. The text goes in unescaped. */
export function patternOf({ validChars, invalidChars }: FieldSpec): string | undefined {
  if (validChars) return `^[${validChars}]*$`;
  return invalidChars ? `^[^${invalidChars}]*$` : undefined;
}

/** What Rancher's generator makes of a field. Undefined if it does not know the type. */
export function propertyOf(field: FieldSpec): Property | undefined {
  const { containers, leaf } = parseType(field.type);
  const scalar = scalarProperty(leaf);
  if (!scalar) return undefined;
  const shape = containers.reduceRight((inner: Property, container): Property => {
    if (container === 'array') return { type: 'array', nullable: true, items: inner };
    return inner === SCALARS.get('json')
      ? { ...inner, nullable: true }
      : { type: 'object', nullable: true, additionalProperties: inner };
  }, scalar);
  const keywords: Property = {
    description: field.description || undefined,
    nullable: field.nullable || undefined,
    default: defaultOf(field),
    enum: field.type === 'string' && field.options?.length ? [...field.options, ''] : undefined,
    pattern: patternOf(field),
    minimum: field.min || undefined,
    maximum: field.max || undefined,
    minLength: field.minLength || undefined,
    maxLength: field.maxLength || undefined,
  };
  return { ...shape, ...Object.fromEntries(Object.entries(keywords).filter(([, value]) => value !== undefined)) };
}
