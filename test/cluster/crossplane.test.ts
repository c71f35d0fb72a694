import { findingsOf } from '../support/analysis';
import { readCases } from '../support/cases';
import { clusterScoped } from '../support/crossplane';
import { outputOf } from '../support/examples';
import { exampleCrds } from '../support/upstream';
import { useApiServer } from './server';

const server = useApiServer();
beforeAll(() => server.install(exampleCrds().filter(({ spec }) => spec.group.endsWith('crossplane.io'))));

describe.each(['v1', 'v1alpha1'])('served as %s', (version) => {
  const manifests = outputOf('crossplane').map((each) => ({
    ...each,
    apiVersion: each.apiVersion.replace(/v1$/, version),
  }));

  test('the example is admitted', async () => {
    expect(new Set(manifests.map(({ kind }) => kind)).size).toBe(5);
    expect(await server.refusalsOf(manifests)).toEqual([]);
  });

  test('its cluster-scoped twin is admitted', async () => {
    const twins = manifests.map((each) =>
      clusterScoped({ ...each, spec: { ...each.spec, providerConfigRef: { name: 'default' } } }),
    );
    expect(await server.refusalsOf(twins)).toEqual([]);
  });
});

const CRD_CHECKS = ['unknown-field', 'invalid-field', 'crossplane-name-required'];
const isServed = ({ apiVersion, kind }) => apiVersion.includes('crossplane.io') && kind !== 'ClusterV2';

test.each(readCases('crossplane').filter(({ field }) => field !== 'apiVersion'))(
  'the server refuses $name exactly when a check of the CRD does',
  async ({ manifests }) => {
    const isRefused = findingsOf(manifests).some(({ check }) => CRD_CHECKS.includes(check));
    expect((await server.refusalsOf(manifests.filter(isServed))).length > 0).toBe(isRefused);
  },
);
