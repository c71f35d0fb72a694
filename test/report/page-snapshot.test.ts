import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { load } from 'js-yaml';
import { readWholeEstate, settingsOf } from '../../src/cli/options';
import { InputError } from '../../src/model/support/errors';
import { overviewOf } from '../../src/report/page/overview';
import { snapshotOf } from '../../src/report/page/snapshot';
import { estateOf } from '../support/analysis';
import { assignment, guid } from '../support/azure';
import { folderWith, ROOT } from '../support/files';
import { managedTemplate } from '../support/crossplane';
import { exported, globalBinding, roleBinding, rule, template } from '../support/manifests';
import { pageAnswers, throughSnapshot } from '../support/page-answers';
import { randomSide } from '../support/random-estate';

const expectSameAnswers = (estate) => expect(pageAnswers(throughSnapshot(estate))).toEqual(pageAnswers(estate));

function estateIn(folder, path) {
  const config = join(folder, 'rbac.yaml');
  return readWholeEstate([path], settingsOf(existsSync(config) ? { config } : {}), () => undefined);
}

describe('a snapshot gives the answers of its estate', () => {
  const examples = readdirSync(join(ROOT, 'examples')).filter((name) =>
    existsSync(join(ROOT, 'examples', name, 'output')),
  );

  test.each(examples)('in the example %s', (name) => {
    expectSameAnswers(estateIn(join(ROOT, 'examples', name), join(ROOT, 'examples', name, 'output')));
  });

  test('in the inputs of the regression cases', () => {
    const folder = join(ROOT, 'test/fixtures/regressions');
    const cases = readdirSync(folder)
      .filter((name) => name.endsWith('.yaml'))
      .flatMap((name) => load(readFileSync(join(folder, name), 'utf8')) as any[]);
    const estates = cases.flatMap(({ steps }) => {
      const files = steps.flatMap(({ write = {} }) => Object.entries(write)).filter(([, text]) => text !== null);
      const input = folderWith(Object.fromEntries(files));
      try {
        return [estateIn(input, input)];
      } catch (error) {
        // Some cases are about input that cannot be read.
        if (error instanceof InputError) return [];
        throw error;
      }
    });
    expect(estates.length).toBeGreaterThan(cases.length * 0.8);
    estates.forEach(expectSameAnswers);
  });

  test('where the config gives the namespace', () => {
    const binding = roleBinding('b', {
      metadata: { namespace: undefined },
      subjects: [{ kind: 'User', name: 'ann' }],
      roleRef: { kind: 'ClusterRole', name: 'view' },
    });
    expectSameAnswers(estateOf([JSON.parse(JSON.stringify(binding))], { defaultNamespace: 'shop' }));
  });

  test('in random estates', () => {
    fc.assert(
      fc.property(randomSide, ({ manifests, config, existing }) =>
        expectSameAnswers(estateOf(manifests, config, existing)),
      ),
      { seed: 7, numRuns: 25 },
    );
  });
});

test('the page holds nothing of an object beyond what bears on access', () => {
  const HIDDEN = 'must-not-appear';
  const object = (apiVersion, kind, name, content, metadata = {}) => ({
    apiVersion,
    kind,
    metadata: { name, namespace: 'shop', ...metadata },
    ...content,
  });
  const copy = {
    annotations: { 'kubectl.kubernetes.io/last-applied-configuration': HIDDEN, 'example.com/note': HIDDEN },
  };
  const rancher = 'management.cattle.io/v3';
  const estate = estateOf([
    object(
      'v1',
      'Secret',
      HIDDEN,
      { stringData: { password: HIDDEN } },
      { annotations: { 'cdk8s-rbac/destination': 'c-7' } },
    ),
    object('v1', 'Secret', 'ids', { stringData: { id: HIDDEN } }),
    object('v1', 'ConfigMap', 'ids', { data: { id: guid(5), other: HIDDEN } }, copy),
    object('v1', 'ConfigMap', 'unrelated', { data: { id: HIDDEN } }),
    object('apps/v1', 'Deployment', HIDDEN, { spec: { env: HIDDEN } }),
    object('sql.azure.com/v1api20211101', 'Server', 'db', { spec: { azureName: 'db', administratorLogin: HIDDEN } }),
    object(rancher, 'User', 'u-ann', { username: 'ann', password: HIDDEN, principalIds: ['okta_user://ann'] }),
    object(rancher, 'UserAttribute', 'u-ann', {
      GroupPrincipals: { okta: { Items: [{ metadata: { name: 'okta_group://a' }, profilePicture: HIDDEN }] } },
      ExtraByProvider: { okta: { username: ['ann@example.com'], token: [HIDDEN] } },
    }),
    object(rancher, 'Cluster', 'c-1', { spec: { displayName: 'live' }, status: { serviceAccountToken: HIDDEN } }),
    exported(template('reader', { rules: [rule('get', 'pods')], metadata: copy })),
    managedTemplate('managed', copy),
    globalBinding('to-group', { groupPrincipalName: 'okta_group://a' }),
    assignment('configured', { principalId: undefined, principalIdFromConfig: { name: 'ids', key: 'id' } }),
  ]);
  const stored = JSON.stringify([snapshotOf(estate), overviewOf(estate, { paths: ['input.yaml'], warnings: [] })]);
  expect(stored).not.toContain(HIDDEN);
  expect(stored).toContain('ann@example.com');
  expectSameAnswers(estate);
});
