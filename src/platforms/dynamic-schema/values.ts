import type { Ajv, ErrorObject } from 'ajv';
import { getOrAdd, once, perObject } from '../../model/support/collections';
import { messageOf } from '../../model/support/errors';
import { isJsonObject, JsonObject, own } from '../../model/support/json';
import type { Validator } from '../../model/objects/shape';
import { strictSchema } from '../../model/objects/strict-schema';
import type { Property } from './field-types';

/** RE2 is the API server's dialect, and it never backtracks. */
function compilePattern(pattern: string): { test(text: string): boolean; toString(): string } {
  const { RE2JS }: typeof import('re2js') = require('re2js');
  const compiled = RE2JS.compile(pattern);
  // ajv tells patterns apart by their string form.
  return { test: (text) => compiled.matcher(text).find(), toString: () => pattern };
}

const ajv = once((): Ajv => {
  const library: typeof import('ajv') = require('ajv');
  const regExp = Object.assign((pattern: string) => compilePattern(pattern), { code: 're2' });
  return new library.Ajv({
    allErrors: true,
    verbose: true,
    strict: false,
    meta: false,
    validateSchema: false,
    ownProperties: true,
    code: { regExp, optimize: false },
  });
});

/** Why the API server cannot compile a pattern, if it cannot. */
export function patternError(pattern: string): string | undefined {
  try {
    compilePattern(pattern);
    return undefined;
  } catch (error) {
    return messageOf(error).replace('error parsing regexp: ', '');
  }
}

/** Whether a property asks more of a value than its type. */
export function isConstrained(property: Property): boolean {
  const { minimum, maximum, minLength, maxLength, pattern } = property;
  return Boolean(property.enum ?? minimum ?? maximum ?? minLength ?? maxLength ?? pattern);
}

const validatorsByRules = new Map<string, Validator>();
/** One validator to a property, as most are alike and ajv passes over a property named `__proto__`. */
const validatorOf = perObject((property: Property): Validator => {
  const { default: _, ...rules } = strictSchema(property as JsonObject);
  return getOrAdd(validatorsByRules, JSON.stringify(rules), () => ajv().compile(rules));
});

/** Whether the API server drops this value from a map before it validates. */
export function isDropped(value: unknown, property: Property | undefined): boolean {
  return value === undefined || (value === null && property !== undefined && !property.nullable);
}

function withoutDroppedNulls(value: unknown, property: Property | undefined): unknown {
  if (property && Array.isArray(value)) return value.map((item) => withoutDroppedNulls(item, property.items));
  if (!property || !isJsonObject(value)) return value;
  const kept = Object.entries(value).flatMap(([key, each]) => {
    const inner = own(property.properties, key) ?? property.additionalProperties;
    return isDropped(each, inner) ? [] : [[key, withoutDroppedNulls(each, inner)]];
  });
  return Object.fromEntries(kept);
}

/** What the API server finds wrong with a value. The property's pattern must compile. */
export function valueErrors(value: unknown, property: Property): readonly ErrorObject[] {
  const validate = validatorOf(property);
  return validate(withoutDroppedNulls(value, property)) ? [] : (validate.errors ?? []);
}
