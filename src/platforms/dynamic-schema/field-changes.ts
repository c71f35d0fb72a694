import { isDeepStrictEqual } from 'node:util';
import type { Change, ObjectChange } from '../../model/objects/change';
import { own } from '../../model/support/json';
import { abridged, quote } from '../../model/support/text';
import { defaultOf, patternOf, Property, propertyOf } from './field-types';
import { DYNAMIC_SCHEMA, fieldPointer, fieldsOf, FieldSpec, Schema } from './kinds';
import { patternError, valueErrors } from './values';

/** One difference in one field of a schema. */
interface Edit {
  readonly kind: 'added' | 'removed' | 'retyped' | 'narrowed' | 'widened' | 're-defaulted';
  /** Follows "the field 'name'". */
  readonly text: string;
  readonly attribute?: string;
  /** The generated CRD would drop or refuse a value that it took before. */
  readonly breaksValues?: boolean;
}

export interface FieldChange extends ObjectChange {
  readonly name: string;
  readonly before: Schema;
  readonly breaksValues: boolean;
}

/** Whether every value of the old type is one of the new. */
function acceptsAll(was: Property | undefined, is: Property | undefined): boolean {
  if (!was || !is) return was === is;
  if (is['x-kubernetes-int-or-string']) return was.type === undefined || ['string', 'integer'].includes(was.type);
  if (is['x-kubernetes-preserve-unknown-fields']) return was.type === 'object';
  if (was.type === 'integer' && is.type === 'number') return true;
  return (
    was.type === is.type &&
    acceptsAll(was.items, is.items) &&
    acceptsAll(was.additionalProperties, is.additionalProperties)
  );
}

function typeEdits(was: FieldSpec, is: FieldSpec): Edit[] {
  if (was.type === is.type) return [];
  const text = `changes its type from ${quote(was.type ?? '')} to ${quote(is.type ?? '')}`;
  return [{ kind: 'retyped', attribute: 'type', text, breaksValues: !acceptsAll(propertyOf(was), propertyOf(is)) }];
}

/** A CRD applies length and character rules to strings only, and bounds to numbers only. */
function holds(field: FieldSpec, ...types: string[]): boolean {
  const property = propertyOf(field);
  return Boolean(property?.['x-kubernetes-int-or-string']) || types.includes(property?.type ?? '');
}

function optionEdits(was: FieldSpec, is: FieldSpec): Edit[] {
  const [old, current] = [new Set(was.options), new Set(is.options)];
  const named = (options: Iterable<string>): string => abridged([...options].map(quote));
  const attribute = 'options';
  const breaksValues = is.type === 'string';
  if (current.size === 0) return old.size > 0 ? [{ kind: 'widened', text: 'is no longer limited to options' }] : [];
  if (old.size === 0) return [{ kind: 'narrowed', attribute, text: `now takes only ${named(current)}`, breaksValues }];
  const lost = [...old].filter((option) => !current.has(option));
  const gained = [...current].filter((option) => !old.has(option));
  const edits: Edit[] = [];
  if (lost.length > 0)
    edits.push({ kind: 'narrowed', attribute, text: `no longer takes ${named(lost)}`, breaksValues });
  if (gained.length > 0) edits.push({ kind: 'widened', attribute, text: `now also takes ${named(gained)}` });
  return edits;
}

const BOUNDS = [
  { attribute: 'min', isLower: true, types: ['integer', 'number'] },
  { attribute: 'max', isLower: false, types: ['integer', 'number'] },
  { attribute: 'minLength', isLower: true, types: ['string'] },
  { attribute: 'maxLength', isLower: false, types: ['string'] },
] as const;

function boundEdits(was: FieldSpec, is: FieldSpec): Edit[] {
  const edits: Edit[] = [];
  for (const { attribute, isLower, types } of BOUNDS) {
    // Rancher takes a bound of 0 for none.
    const [old, current] = [was, is].map((field) => field[attribute] || (isLower ? -Infinity : Infinity));
    if (old === current) continue;
    const isNarrower = isLower ? current > old : current < old;
    edits.push({
      kind: isNarrower ? 'narrowed' : 'widened',
      attribute,
      text: `changes its ${attribute} from ${was[attribute] || 'none'} to ${is[attribute] || 'none'}`,
      breaksValues: isNarrower && holds(is, ...types),
    });
  }
  return edits;
}

function allows(pattern: string | undefined, character: string): boolean {
  return pattern === undefined || valueErrors(character, { type: 'string', pattern }).length === 0;
}

/** A list is made of characters and ranges, so two lists differ at a character that one names, or next to one. */
function losesCharacters(was: string | undefined, is: string | undefined): boolean {
  if ([was, is].some((pattern) => pattern !== undefined && patternError(pattern))) return true;
  const named = [...`${was ?? ''}${is ?? ''}`].map((character) => character.codePointAt(0) ?? 0);
  const codes = new Set([...Array(256).keys(), ...named.flatMap((code) => [code - 1, code, code + 1])]);
  return [...codes]
    .filter((code) => code >= 0 && code <= 0x10ffff)
    .map((code) => String.fromCodePoint(code))
    .some((character) => allows(was, character) && !allows(is, character));
}

function characterEdits(was: FieldSpec, is: FieldSpec): Edit[] {
  const [old, current] = [patternOf(was), patternOf(is)];
  if (old === current) return [];
  const isNarrower = losesCharacters(old, current);
  if (!isNarrower && !losesCharacters(current, old)) return [];
  const shown = (pattern: string | undefined): string => (pattern === undefined ? 'any' : quote(pattern.slice(1, -2)));
  return [
    {
      kind: isNarrower ? 'narrowed' : 'widened',
      attribute: is.validChars ? 'validChars' : 'invalidChars',
      text: `changes its characters from ${shown(old)} to ${shown(current)}`,
      breaksValues: isNarrower && holds(is, 'string'),
    },
  ];
}

/** The API server fills in a default before it looks for a required field. */
function mustBeGiven(field: FieldSpec): boolean {
  return Boolean(field.required) && defaultOf(field) === undefined;
}

const SWITCHES = [
  { attribute: 'required', narrowValue: true, narrowed: 'is now required', widened: 'is no longer required' },
  { attribute: 'nullable', narrowValue: false, narrowed: 'is no longer nullable', widened: 'is now nullable' },
  {
    attribute: 'create',
    narrowValue: false,
    narrowed: 'can no longer be set on creation',
    widened: 'can now be set on creation',
  },
  { attribute: 'update', narrowValue: false, narrowed: 'can no longer be updated', widened: 'can now be updated' },
] as const;

function switchEdits(was: FieldSpec, is: FieldSpec): Edit[] {
  return SWITCHES.filter(({ attribute }) => Boolean(was[attribute]) !== Boolean(is[attribute])).map((each) => {
    const kind = Boolean(is[each.attribute]) === each.narrowValue ? 'narrowed' : 'widened';
    const breaksValues = each.attribute === 'required' && mustBeGiven(is);
    return { kind, attribute: each.attribute, text: each[kind], breaksValues };
  });
}

function defaultEdits(was: FieldSpec, is: FieldSpec): Edit[] {
  const [old, current] = [defaultOf(was), defaultOf(is)];
  // Each type has its own zero, which a new type brings with it.
  if (isDeepStrictEqual(old, current) || (!old && !current)) return [];
  const shown = (value: unknown): string => (value === undefined ? 'none' : quote(String(value)));
  const isSecret = was.type === 'password' || is.type === 'password';
  const text = isSecret ? 'changes its default' : `changes its default from ${shown(old)} to ${shown(current)}`;
  return [{ kind: 're-defaulted', attribute: 'default', text, breaksValues: mustBeGiven(is) }];
}

function editsOf(was: FieldSpec | undefined, is: FieldSpec | undefined): Edit[] {
  if (!is) return [{ kind: 'removed', text: 'is removed', breaksValues: true }];
  if (!was) {
    const breaksValues = mustBeGiven(is);
    return [{ kind: 'added', text: breaksValues ? 'is new and required' : 'is new', breaksValues }];
  }
  return [typeEdits, optionEdits, boundEdits, characterEdits, switchEdits, defaultEdits].flatMap((compare) =>
    compare(was, is),
  );
}

/** How the fields differ in each schema that both estates hold. */
export function fieldChanges(change: Change): FieldChange[] {
  return change.kept(DYNAMIC_SCHEMA).flatMap(({ before, after }) => {
    const names = new Set([...fieldsOf(before), ...fieldsOf(after)].map(([name]) => name));
    return [...names].flatMap((name) => {
      const [was, is] = [before, after].map(({ body }) => own(body.spec?.resourceFields, name));
      return editsOf(was, is).map(({ kind, text, attribute, breaksValues = false }) => ({
        object: after,
        field: attribute ? fieldPointer(name, attribute) : fieldPointer(name),
        kind,
        text: `the field ${quote(name)} ${text}`,
        name,
        before,
        breaksValues,
      }));
    });
  });
}
