import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isCheckedKind, Stage } from '../../src/model/objects/kind';
import { KINDS, platformOf } from '../../src/platforms';
import { typeOf } from '../../src/platforms/open-estate';
import { ROOT } from '../support/files';

/** What a description lacks, for some command to treat its objects rightly. */
function omissionsOf(type, platform = platformOf(type)) {
  const { group, kind, category, versions, reads, inert, frozen, stage } = type;
  const hasSchema = (version) =>
    existsSync(join(ROOT, 'generated/shapes', group, type.schemaVersion?.(version) ?? version, `${kind}.js`));
  const fields = [...(reads === 'whole' ? [] : reads), ...inert, ...Object.keys(frozen)];
  const grants = category === 'role' || category === 'binding';
  return Object.entries({
    'a schema for each version': !versions.every(hasSchema) || (isCheckedKind(type) && versions.length === 0),
    'fields as JSON Pointers': fields.some((field) => !field.startsWith('/')),
    'being read whole': grants && !isCheckedKind(type),
    'a reach for its gaps': (grants || category === 'place') && !platform?.reach,
    'its frozen fields': category === 'binding' && Object.keys(frozen).length === 0,
    'the last stage': category === 'binding' && stage !== Stage.BINDINGS,
    'a way to tell who made it': grants && !type.isBuiltIn && !platform?.views,
    rows: category === 'binding' && !platform?.rows && !platform?.views,
    'a gap for what it hands out': category === 'credential' && !platform?.gaps,
  }).flatMap(([what, isMissing]) => (isMissing ? [what] : []));
}

test.each(KINDS.map((type) => [`${type.kind}.${type.group}`, type]))(
  '%s is described whole, and once',
  (_, type: any) => {
    expect(omissionsOf(type)).toEqual([]);
    const identity = { group: type.group.replace('*', 'any'), version: type.versions[0] ?? 'v1' };
    expect(typeOf(type.kind.replace('*', 'AnyKind'), identity)).toBe(type);
  },
);

test('a half-described binding is found out', () => {
  const half = {
    group: 'example.com',
    kind: 'Grant',
    category: 'binding',
    versions: ['v1'],
    reads: [],
    inert: [],
    frozen: {},
    stage: 0,
  };
  expect(omissionsOf(half, {} as any)).toHaveLength(7);
});
