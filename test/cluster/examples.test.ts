import { findingsOf } from '../support/analysis';
import { readCases } from '../support/cases';
import { EXAMPLES, outputOf } from '../support/examples';
import { exampleCrds } from '../support/upstream';
import { useApiServer } from './server';

const server = useApiServer();
beforeAll(() => server.install(exampleCrds()));

test.each(EXAMPLES)('the output of the example %s is admitted', async (example) => {
  const manifests = outputOf(example);
  expect(manifests.length).toBeGreaterThan(0);
  expect(await server.refusalsOf(manifests)).toEqual([]);
});

test.each(readCases('kubernetes'))('the server and the checks agree on $name', async ({ manifests }) => {
  const isRefused = findingsOf(manifests).some(({ effect }) => effect === 'refused');
  expect((await server.refusalsOf(manifests)).length > 0).toBe(isRefused);
});
