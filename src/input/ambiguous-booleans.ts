import { loadAll, Type } from 'js-yaml-4';
import { Limit } from '../model/support/limits';
import { CONFIG_SCHEMA, UNKNOWN_TAGS } from './reading-schemas';
import { readBoolean } from './scalars';

const WORD = /\b(y|n|yes|no|on|off)\b/i;

/** The keys and values in valid YAML, such as `NO`, that are booleans in YAML 1.1 and text in YAML 1.2. */
export function ambiguousBooleansIn(text: string): string[] {
  if (!WORD.test(text)) return [];
  const words = new Set<string>();
  // The parser asks an implicit type only about scalars without quotes.
  const resolve = (scalar: string | null): boolean => {
    if (scalar !== null && readBoolean(scalar) !== undefined && WORD.test(scalar)) words.add(scalar);
    return false;
  };
  const observer = new Type('!word', { kind: 'scalar', resolve });
  const schema = CONFIG_SCHEMA.extend({ implicit: [observer], explicit: UNKNOWN_TAGS });
  loadAll(text, null, { schema, maxDepth: Limit.NESTING, maxTotalMergeKeys: Limit.ALIASED_VALUES });
  return [...words];
}
