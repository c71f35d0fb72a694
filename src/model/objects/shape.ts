import type { ErrorObject } from 'ajv';
import { isJsonObject, JsonObject, pointer, segmentsOf, valueAt } from '../support/json';
import type { ShapeProblem } from './manifest';
import { didYouMean, listed, quote } from '../support/text';

/** A function compiled by ajv with `allErrors` and `verbose`. */
export interface Validator {
  (data: unknown): boolean;
  errors?: ErrorObject[] | null;
}

export interface CheckedShape {
  /** The object without nulls and without values of the wrong type. It is the input itself when that has neither. */
  readonly body: JsonObject;
  readonly problems: readonly ShapeProblem[];
}

const NO_PROBLEMS: readonly ShapeProblem[] = [];

/** Validates as the API server does under strict field validation, where a null field counts as absent. */
export function checkShape(json: JsonObject, validate: Validator): CheckedShape {
  if (validate(json)) return { body: json, problems: NO_PROBLEMS };

  const body = JSON.parse(JSON.stringify(json)) as JsonObject;
  for (const error of validate.errors ?? []) {
    const field = fieldOf(error);
    if (error.keyword === 'type' && error.data === null && isJsonObject(valueAt(body, parentOf(field)))) {
      removeField(body, field);
    }
  }
  if (validate(body)) return { body, problems: NO_PROBLEMS };

  const errors = validate.errors ?? [];
  const problems = errors.map(describeShapeError);
  for (const error of errors) if (error.keyword === 'type') removeField(body, error.instancePath);
  return { body, problems };
}

export function describeShapeError(error: ErrorObject): ShapeProblem {
  return { field: fieldOf(error), message: explain(error), isUnknownField: error.keyword === 'additionalProperties' };
}

function fieldOf({ instancePath, params }: ErrorObject): string {
  const key: string | undefined = params.additionalProperty ?? params.missingProperty;
  return key === undefined ? instancePath : instancePath + pointer(key);
}

function parentOf(field: string): string {
  return field.slice(0, field.lastIndexOf('/'));
}

/** A list goes as a whole, since removing one item would shift the positions of the rest. */
export function removeField(root: JsonObject, field: string): void {
  const parent = valueAt(root, parentOf(field));
  if (Array.isArray(parent)) removeField(root, parentOf(field));
  else if (isJsonObject(parent)) delete parent[segmentsOf(field).at(-1) ?? ''];
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: 'a list',
  object: 'a map',
  integer: 'a whole number',
  boolean: 'true or false',
};

function explain(error: ErrorObject): string {
  const { keyword, params, data, parentSchema } = error;
  const name = segmentsOf(fieldOf(error)).join('.') || 'the document';
  switch (keyword) {
    case 'additionalProperties': {
      const known = Object.keys(parentSchema?.properties ?? {});
      if (name === 'spec') return "this kind has no 'spec'; put its fields beside 'metadata'";
      return `unknown field ${quote(name)}${didYouMean(params.additionalProperty, known, `the fields here are ${listed(known)}`)}`;
    }
    case 'required':
      return `${name} is required; add it`;
    case 'type': {
      const types = String(params.type).split(',');
      const wanted = listed(
        types.map((type) => TYPE_NAMES[type] ?? `a ${type}`),
        'or',
      );
      const needsQuotes = types.includes('string') && (typeof data === 'number' || typeof data === 'boolean');
      return `${name} must be ${wanted}, not ${describeValue(data)}${needsQuotes ? '; put it in quotes' : ''}`;
    }
    case 'enum': {
      const allowed = (params.allowedValues as unknown[]).map((value) => quote(String(value)));
      return `${name} is ${describeValue(data)}; use ${listed(allowed, 'or')}`;
    }
    case 'pattern':
      return `${name} is ${describeValue(data)}, which does not have the required form${parentSchema?.description ? `: ${firstSentence(parentSchema.description)}` : ''}`;
    default:
      return `${name} is ${describeValue(data)}, but ${error.message}`;
  }
}

function firstSentence(text: string): string {
  return text.split(/\.(\s|$)/)[0].replace(/\s+/g, ' ');
}

function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'a list';
  return isJsonObject(value) ? 'a map' : String(value);
}
