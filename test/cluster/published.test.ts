import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseManifests } from '../../src/input/parse';
import { cli } from '../support/cli';
import { EXAMPLES, outputOf } from '../support/examples';
import { folderWith, ROOT } from '../support/files';
import { identities } from '../support/published';
import { exampleCrds } from '../support/upstream';
import { useApiServer } from './server';

const server = useApiServer();
beforeAll(() => server.install(exampleCrds()));

const build = (folder): any[] =>
  parseManifests(
    'kustomize',
    execFileSync('kustomize', ['build', folder], { encoding: 'utf8', maxBuffer: 2 ** 28 }),
  ).map(({ json }) => json);

describe.each(EXAMPLES)('the example %s', (example) => {
  test.each([[[]], [['--for', 'argocd']], [['--for', 'flux', '--adopt']]])(
    'published with %j builds and is admitted',
    async (flags) => {
      const dest = folderWith();
      const source = join(ROOT, 'examples', example, 'output');
      expect(cli(folderWith(), 'publish', source, dest, '--split', ...flags).code).toBe(0);
      const folders = readdirSync(dest).map((cluster) => join(dest, cluster));
      const built = folders.flatMap(build);
      expect(identities(built)).toEqual(identities(outputOf(example)));
      expect(await server.refusalsOf(built)).toEqual([]);
    },
  );
});

test('kustomize keeps the apply order', () => {
  const dest = folderWith();
  cli(join(ROOT, 'examples/rancher'), 'publish', 'output', dest);
  const names = build(dest).map(({ kind, metadata }) => (kind.endsWith('Binding') ? 'binding' : metadata.name));
  expect(names.indexOf('app-viewer')).toBeLessThan(names.indexOf('app-developer'));
  expect(names.slice(names.indexOf('binding')).filter((name) => name !== 'binding')).toEqual([]);
});
