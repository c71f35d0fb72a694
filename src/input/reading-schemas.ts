import { FAILSAFE_SCHEMA, Type, types } from 'js-yaml-4';
import { readBoolean, readNumber } from './scalars';

function scalarType(name: string, read: (text: string) => unknown): Type {
  return new Type(`tag:yaml.org,2002:${name}`, {
    kind: 'scalar',
    resolve: (text) => text !== null && read(text) !== undefined,
    construct: (text) => read(text ?? ''),
  });
}

/** Scalars stay text until the config's schema says otherwise, so that `rancherVersion: 2.20` is not read as 2.2. */
export const CONFIG_SCHEMA = FAILSAFE_SCHEMA.extend({ implicit: [types.null, types.merge] });

export const UNKNOWN_TAGS = (['scalar', 'sequence', 'mapping'] as const).map(
  (kind) => new Type('', { kind, multi: true }),
);

/**
 * Scalars as kubectl's parser reads them, which is neither YAML 1.1 nor 1.2: `no` is false, `012` and `0o12` are ten,
 * `1e3` is a number, and dates and `1:30` are text. It ignores a tag that it does not know.
 */
export const MANIFEST_SCHEMA = CONFIG_SCHEMA.extend({
  implicit: [scalarType('bool', readBoolean), scalarType('int', readNumber)],
  explicit: [
    scalarType('float', readNumber),
    scalarType('binary', (text) => Buffer.from(text, 'base64').toString()),
    ...UNKNOWN_TAGS,
  ],
});
