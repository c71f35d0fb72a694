import { isDeepStrictEqual } from 'node:util';
import { quote } from '../../model/support/text';
import { refuseArgument } from '../arguments';
import type { Field } from './field';
import type { IFieldSource } from './field-set';

export interface ComposedField {
  readonly field: Field;
  readonly from: string;
  /** The origin of a different definition that nothing has overridden. */
  readonly rival?: string;
}

export function checkedFields(fields: Record<string, Field> = {}): Record<string, Field> {
  for (const [name, field] of Object.entries(fields)) {
    if (!field?._json) refuseArgument(`the field ${quote(name)}`, field, 'a Field, such as Field.string()');
  }
  return { ...fields };
}

export function checkedParents(parents: readonly IFieldSource[] = []): IFieldSource[] {
  return parents.map((each) => (each?.sourceName ? each : refuseArgument('a parent', each, 'a FieldSet or a schema')));
}

/** A source's fields with all that it inherits. Parents exist before their child, so there is no cycle. */
export function compose(root: IFieldSource): Map<string, ComposedField> {
  const done = new Map<IFieldSource, Map<string, ComposedField>>();
  const pending = [root];
  for (let source = pending.pop(); source; source = pending.pop()) {
    if (done.has(source)) continue;
    const waiting = source.parents.filter((parent) => !done.has(parent));
    if (waiting.length > 0) {
      for (const each of [source, ...waiting]) pending.push(each);
      continue;
    }
    const fields = new Map<string, ComposedField>();
    for (const [name, next] of source.parents.flatMap((parent) => [...(done.get(parent) ?? [])])) {
      const first = fields.get(name) ?? next;
      const agrees = isDeepStrictEqual(first.field._json, next.field._json);
      fields.set(name, { ...first, rival: first.rival ?? (agrees ? next.rival : next.from) });
    }
    for (const [name, field] of Object.entries(source.ownFields)) fields.set(name, { field, from: source.sourceName });
    done.set(source, fields);
  }
  return done.get(root) ?? new Map();
}
