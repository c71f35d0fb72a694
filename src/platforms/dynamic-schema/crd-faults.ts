import type { ErrorObject } from 'ajv';
import type { CheckInfo } from '../../model/findings/check';
import { perObject } from '../../model/support/collections';
import { isDnsLabel, MAX_LABEL_LENGTH } from '../../model/objects/names';
import { closest, hasPlaceholder, listed, quote } from '../../model/support/text';
import { HEADER_FIELDS, REPLACED_FIELDS, unreadableFields } from './crd';
import type { Driver } from './drivers';
import {
  API_ONLY_SCALARS,
  FOREIGN_NAMES,
  parseType,
  patternOf,
  propertyOf,
  scalarProperty,
  SCALARS,
  slotOf,
} from './field-types';
import { fieldPointer, fieldsOf, FieldSpec } from './kinds';
import { isConstrained, patternError, valueErrors } from './values';

/** A reason why Rancher cannot produce a driver's CRDs. */
export interface CrdFault {
  readonly check: CheckInfo;
  readonly field: string;
  readonly message: string;
}

const UNSUPPORTED_TYPE: CheckInfo = {
  id: 'schema-unsupported-type',
  effect: 'refused',
  summary: "A field of a driver's schema has a type that Rancher cannot turn into a CRD, so it generates none.",
  remedy: 'Use a scalar type, or arrays and maps of one.',
};

const INVALID_DEFAULT: CheckInfo = {
  id: 'schema-invalid-default',
  effect: 'refused',
  summary: "A field's default, given or implicit, breaks its own rules, so the API server refuses the generated CRD.",
  remedy: 'Give a default that meets the rules, or relax them.',
};

const INVALID_PATTERN: CheckInfo = {
  id: 'schema-invalid-characters',
  effect: 'refused',
  summary: 'A character list is not a valid RE2 character class, so the API server refuses the generated CRD.',
  remedy: "Put a literal '-' last, and escape '\\' and ']' with a backslash.",
};

const INVALID_DRIVER_NAME: CheckInfo = {
  id: 'schema-invalid-driver-name',
  effect: 'refused',
  summary: "The driver's name does not give valid names for its CRDs.",
  remedy: "Use at most 44 letters, digits and '-', starting with a letter.",
};

export const CRD_FAULT_CHECKS = [UNSUPPORTED_TYPE, INVALID_DEFAULT, INVALID_PATTERN, INVALID_DRIVER_NAME];

/** The longest name that is derived from a driver's. */
const LONGEST_SUFFIX = 'machinetemplatelist';

export const crdFaultsOf = perObject((driver: Driver): readonly CrdFault[] => {
  const unreadable = unreadableFields(driver.schema);
  const inFields = fieldsOf(driver.schema).flatMap(([name, field]) =>
    REPLACED_FIELDS.includes(name) || unreadable.has(name) ? [] : faultsIn(name, field),
  );
  return [...nameFaults(driver.name), ...inFields];
});

function nameFaults(name: string): CrdFault[] {
  const longest = name.toLowerCase() + LONGEST_SUFFIX;
  if ((isDnsLabel(longest) && /^[a-z]/.test(longest)) || hasPlaceholder(name)) return [];
  const form = `use at most ${MAX_LABEL_LENGTH - LONGEST_SUFFIX.length} letters, digits and '-', starting with a letter`;
  const message = `the driver name ${quote(name)} does not give valid CRD names; ${form}`;
  return [{ check: INVALID_DRIVER_NAME, field: '/metadata/name', message }];
}

/** The type that an unknown name was probably meant to be. */
export function meantType(leaf: string): string | undefined {
  return FOREIGN_NAMES.get(leaf.toLowerCase()) ?? closest(leaf, SCALARS.keys(), 1);
}

function typeAdvice(leaf: string): string {
  if (API_ONLY_SCALARS.includes(leaf)) return "only Rancher's own API knows it, so use 'string'";
  const meant = meantType(leaf);
  if (meant) return `did you mean ${quote(meant)}?`;
  const types = listed([...SCALARS.keys(), 'array[T]', 'map[T]', 'reference[T]'], 'or');
  return `use ${types}${leaf && ' (a driver cannot nest another schema)'}`;
}

function faultsIn(name: string, field: FieldSpec): CrdFault[] {
  const fault = (check: CheckInfo, attribute: string[], message: string): CrdFault[] => [
    { check, field: fieldPointer(name, ...attribute), message: `field ${quote(name)} ${message}` },
  ];

  const { leaf } = parseType(field.type);
  if (!scalarProperty(leaf)) {
    const given = field.type ? `has the type ${quote(field.type)}` : 'has no type';
    return fault(UNSUPPORTED_TYPE, ['type'], `${given}, so Rancher generates no CRDs; ${typeAdvice(leaf)}`);
  }

  const pattern = patternOf(field);
  const error = pattern && patternError(pattern);
  const characters = field.validChars ? 'validChars' : 'invalidChars';
  if (error) {
    const advice = "put a literal '-' last, and escape '\\' and ']' with a backslash";
    return fault(INVALID_PATTERN, [characters], `gets the pattern ${quote(pattern)}, with ${error}; ${advice}`);
  }

  // A header field survives only in the machine's spec, which has no defaults.
  const property = HEADER_FIELDS.includes(name) ? undefined : propertyOf(field);
  const slot = slotOf(field.type);
  const value = property?.default;
  if (!property || !slot || value === undefined || !isConstrained(property) || hasPlaceholder(value)) return [];
  const [broken] = valueErrors(value, property);
  if (!broken) return [];
  const attribute = attributeOf(broken) ?? characters;
  const rule = `${attribute} ${JSON.stringify(field[attribute])}`;
  const shown = typeof value === 'string' ? quote(value) : String(value);
  const outcome = `breaks ${rule}, so the API server refuses the generated CRD`;
  return field.default?.[slot] === undefined
    ? fault(INVALID_DEFAULT, [attribute], `has no default, so Rancher gives it ${shown}, which ${outcome}; give one`)
    : fault(INVALID_DEFAULT, ['default', slot], `has the default ${shown}, which ${outcome}; change one of the two`);
}

function attributeOf({ keyword }: ErrorObject): keyof FieldSpec | undefined {
  const attributes: Record<string, keyof FieldSpec> = {
    minimum: 'min',
    maximum: 'max',
    minLength: 'minLength',
    maxLength: 'maxLength',
    enum: 'options',
  };
  return attributes[keyword];
}
