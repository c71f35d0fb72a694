import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { cli } from '../support/cli';
import { manifestsIn } from '../support/examples';
import { requiredFolder } from '../support/files';
import { typeErrorsIn } from '../support/programs';
import { namesOf, roundTrip } from '../support/round-trip';

test('each valid sample is imported, compiles, and synthesizes with no change and the same names', () => {
  const root = requiredFolder('CDK8S_RBAC_SAMPLES');
  const files = ['rancher', 'azure'].flatMap((folder) =>
    readdirSync(join(root, folder)).map((name) => join(root, folder, name)),
  );
  // A binding to a role in another file is valid too.
  const isValid = (file) =>
    cli(root, 'check', file, '--format', 'json')
      .json()
      .findings.every(({ severity, check }) => severity !== 'error' || check === 'rancher-missing-role');
  const programs = files.filter(isValid).map((path) => {
    const { file, changes, emitted } = roundTrip(path);
    expect({ path, changes, names: namesOf(emitted) }).toEqual({
      path,
      changes: [],
      names: namesOf(manifestsIn(path)),
    });
    return file;
  });
  expect(programs.length).toBeGreaterThanOrEqual(15);
  expect(typeErrorsIn(programs)).toEqual([]);
});
