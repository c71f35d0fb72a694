import type { Check } from '../../../model/findings/check';
import { quote } from '../../../model/support/text';
import { HEADER_FIELDS, REPLACED_FIELDS } from '../crd';
import { defaultOf, parseType, scalarProperty, slotOf } from '../field-types';
import type { FieldSpec } from '../kinds';
import { eachField, FieldInHand } from './each-field';

const RANGES = [
  ['min', 'max'],
  ['minLength', 'maxLength'],
] as const;
const CONSTRAINTS = ['min', 'max', 'minLength', 'maxLength', 'options', 'validChars', 'invalidChars'] as const;
type Constraint = (typeof CONSTRAINTS)[number];

function isSet(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

/** Why a constraint never applies to a value of this field, and what to do. Undefined if it does apply. */
function whyIgnored(constraint: Constraint, field: FieldSpec, isDriver: boolean): string | undefined {
  const { containers, leaf } = parseType(field.type);
  const isNumeric = constraint === 'min' || constraint === 'max';
  if (!isDriver) {
    const applies = !isNumeric || leaf === 'int' || leaf === 'intOrString';
    return applies ? undefined : "Rancher's API applies it to whole numbers only; remove it, or use the type 'int'";
  }
  const scalar = scalarProperty(leaf);
  if (!scalar) return undefined;
  if (containers.length > 0) return 'the CRD puts it on the container and not on the items; remove it';
  if (constraint === 'options') {
    return leaf === 'string' ? undefined : "only the type 'string' turns options into an enum; use that type";
  }
  if (constraint === 'invalidChars' && field.validChars) {
    return 'validChars takes its place in the CRD; leave the characters out of validChars instead';
  }
  const applies = leaf === 'intOrString' || (isNumeric ? ['int', 'float'].includes(leaf) : scalar.type === 'string');
  return applies ? undefined : `it applies to ${isNumeric ? 'numbers' : 'strings'} only; remove it, or change the type`;
}

function reportUnmeetableBounds({ field, isDriver, report }: FieldInHand): void {
  // With a default, the API server refuses the CRD, which is reported as an error.
  if (isDriver && defaultOf(field) !== undefined) return;
  for (const [lower, upper] of RANGES) {
    const least = field[lower] || (lower === 'minLength' ? 0 : -Infinity);
    const most = field[upper] || Infinity;
    if (least <= most || whyIgnored(upper, field, isDriver)) continue;
    report([upper], `has ${upper} ${most}, below the least allowed, ${least}, so no value passes; correct the bounds`);
  }
}

/** Checks on attributes of a field that do not do what they say. */
export const FIELD_CHECKS: readonly Check[] = [
  {
    id: 'schema-default-ignored',
    effect: 'ineffective',
    summary: "A default is in a slot that the field's type does not read.",
    remedy: 'Move it to the slot that the message names.',
    run: eachField(({ field, report }) => {
      const read = slotOf(field.type);
      for (const [slot, value] of Object.entries(field.default ?? {})) {
        if (slot === read || !isSet(value)) continue;
        const advice = read ? `reads only ${read}; move it there` : 'has no default; remove it';
        report(['default', slot], `has its default in ${slot}, but the type ${quote(field.type ?? '')} ${advice}`);
      }
    }),
  },
  {
    id: 'schema-required-is-defaulted',
    effect: 'ineffective',
    summary: "A required field of a driver's schema has a default, given or implicit, which always meets the demand.",
    remedy: 'Remove `required`. Rancher gives every string, password, int and boolean a default.',
    run: eachField(({ field, isDriver, report }) => {
      const value = defaultOf(field);
      if (!isDriver || !field.required || value === undefined) return;
      report(
        ['required'],
        `is required, but the default ${JSON.stringify(value)} is filled in first, so a machine config may omit it; remove required`,
      );
    }),
  },
  {
    id: 'schema-zero-bound',
    effect: 'ineffective',
    summary: 'Rancher reads a bound of 0 as no bound.',
    remedy: 'Use another bound, or remove it.',
    run: eachField(({ field, report }) => {
      for (const bound of ['min', 'max', 'maxLength'] as const) {
        if (field[bound] === 0) report([bound], `has ${bound} 0, which Rancher reads as no bound; change or remove it`);
      }
    }),
  },
  {
    id: 'schema-constraint-ignored',
    effect: 'ineffective',
    summary: 'A bound, a list of options or a character list does not apply to the field that has it.',
    remedy: 'Remove it, or use a type that honours it.',
    run: eachField(({ field, isDriver, report }) => {
      for (const constraint of CONSTRAINTS) {
        const why = isSet(field[constraint]) && whyIgnored(constraint, field, isDriver);
        if (why) report([constraint], `of type ${quote(field.type ?? '')} ignores ${constraint}: ${why}`);
      }
    }),
  },
  {
    id: 'schema-unmeetable-bounds',
    effect: 'ineffective',
    summary: 'The lower bound of a field is above its upper bound.',
    remedy: 'Correct the bounds.',
    run: eachField(reportUnmeetableBounds),
  },
  {
    id: 'schema-reserved-field',
    effect: 'ineffective',
    summary: "A field of a driver's schema has a name that Kubernetes or Rancher uses itself.",
    remedy: 'Rename the field.',
    run: eachField(({ name, isDriver, report }) => {
      if (!isDriver) return;
      if (name === 'status') report([], 'becomes the status subresource, which applying cannot set; rename it');
      if (HEADER_FIELDS.includes(name) || REPLACED_FIELDS.includes(name)) {
        report([], 'has a reserved name, so Rancher leaves it out of the machine config; rename it');
      }
    }),
  },
  {
    id: 'schema-type-not-passed',
    effect: 'advice',
    summary: 'Rancher passes only strings, booleans, lists of strings and fractions to the driver.',
    remedy: "Use 'string' for numbers, and 'array[string]' for maps.",
    run: eachField(({ field: { type = '' }, isDriver, report }) => {
      const { containers, leaf } = parseType(type);
      const scalar = scalarProperty(leaf);
      if (!isDriver || !scalar) return;
      const isPassed =
        containers.length === 0
          ? scalar.type === 'string' || ['boolean', 'float'].includes(leaf)
          : containers.join() === 'array' && scalar.type === 'string';
      if (isPassed) return;
      const isNumber = containers.length === 0 && leaf !== 'json';
      const [lost, better] = isNumber ? ['whole numbers', 'string'] : ['such values', 'array[string]'];
      report(['type'], `has the type ${quote(type)}, and Rancher does not pass ${lost} to a driver; use '${better}'`);
    }),
  },
];
