import { aggregatesTemplates } from '../../src/platforms/rancher/features';
import { explain } from '../../src/review/explain';
import { mayGain } from '../../src/review/diff';
import { checksOf, estateOf, findingsOf } from '../support/analysis';
import { clusterBinding, clusterRole, exported, project, projectBinding, rule, template } from '../support/manifests';
import { ask, diffOf } from '../support/review';

const RANCHER = 'management.cattle.io';
const ON = { rancherFeatures: { 'aggregated-roletemplates': true } };
const DOWNSTREAM = { annotations: { 'cdk8s-rbac/destination': 'c-1' } };
const WORLD = [
  project('p-1'),
  {
    apiVersion: 'v1',
    kind: 'Namespace',
    metadata: { name: 'shop', annotations: { ...DOWNSTREAM.annotations, 'field.cattle.io/projectId': 'c-1:p-1' } },
  },
];
const IN_SHOP = { cluster: 'c-1', namespace: 'shop' };
const IN_CLUSTER = { cluster: 'c-1' };

const parent = (context, ...rules) => template('parent', { context, rules });
const bound = (context, fields) => [
  template('bound', { context, ...fields }),
  (context === 'cluster' ? clusterBinding : projectBinding)('binding', { roleTemplateName: 'bound' }),
];
const INHERITS = { roleTemplateNames: ['parent'] };
const EXTERNAL = { external: true, externalRules: [rule('get', 'pods')] };
const labelled = (value, metadata = DOWNSTREAM) =>
  clusterRole('extra', {
    metadata: { ...metadata, labels: { 'management.cattle.io/aggregates': value } },
    rules: [rule('get', 'secrets')],
  });
const externalWithParent = (context) => [
  parent(context, rule('get', 'secrets')),
  ...bound(context, { ...EXTERNAL, ...INHERITS }),
];
const projectOwningCluster = [parent('cluster', rule('own', 'clusters', RANCHER)), ...bound('project', INHERITS)];

test.each<any>([
  ["an external template's parent", externalWithParent('cluster'), 'get secrets', IN_SHOP, 'yes', 'no'],
  ['the same in a project', externalWithParent('project'), 'get secrets', IN_SHOP, 'yes', 'unknown'],
  ['upper case', bound('cluster', { rules: [rule('GET', 'Pods')] }), 'get pods', IN_SHOP, 'yes', 'no'],
  [
    'upper case in a project',
    bound('project', { rules: [rule('GET', 'Pods')] }),
    'get pods',
    IN_SHOP,
    'yes',
    'unknown',
  ],
  [
    'promotion from a cluster template',
    [parent('cluster', rule('get', 'nodes')), ...bound('project', INHERITS)],
    'get nodes',
    IN_CLUSTER,
    'yes',
    'no',
  ],
  [
    'promotion from a project template',
    [parent('project', rule('get', 'nodes')), ...bound('project', INHERITS)],
    'get nodes',
    IN_CLUSTER,
    'yes',
    'yes',
  ],
  [
    'management rules of a project template',
    [parent('project', rule('create', 'projects', RANCHER)), ...bound('cluster', INHERITS)],
    `create projects.${RANCHER}`,
    { namespace: 'c-1' },
    'yes',
    'no',
  ],
  [
    'operations',
    bound('cluster', { rules: [rule('create', 'etcdsnapshotsaves', 'operation.cattle.io')] }),
    'create etcdsnapshotsaves',
    { namespace: 'c-1' },
    'yes',
    'no',
  ],
  ['owning the cluster from a project', projectOwningCluster, `delete clusters.${RANCHER}/c-1`, {}, 'no', 'yes'],
  [
    "namespace creation in an external template's role",
    bound('project', { external: true, externalRules: [rule('create', 'namespaces')] }),
    'create namespaces',
    IN_CLUSTER,
    'no',
    'yes',
  ],
  [
    'updatepsa alone',
    bound('project', { rules: [rule('updatepsa', 'projects', RANCHER)] }),
    'get namespaces/shop',
    IN_SHOP,
    'yes',
    'no',
  ],
  ['a labelled role', [labelled('bound'), ...bound('cluster', {})], 'get secrets', IN_SHOP, 'no', 'yes'],
  [
    "a role labelled as a parent's aggregator",
    [labelled('parent-aggregator'), parent('cluster'), ...bound('cluster', INHERITS)],
    'get secrets',
    IN_SHOP,
    'no',
    'yes',
  ],
  [
    'a labelled role of another cluster',
    [labelled('bound', { annotations: {} } as any), ...bound('cluster', {})],
    'get secrets',
    IN_SHOP,
    'no',
    'no',
  ],
  [
    'a role labelled as promoted',
    [labelled('bound-promoted'), ...bound('project', {})],
    'get secrets',
    IN_CLUSTER,
    'no',
    'unknown',
  ],
  [
    'a parent with a long name',
    [
      template('p'.repeat(64), { context: 'cluster', rules: [rule('get', 'pods')] }),
      ...bound('cluster', { roleTemplateNames: ['p'.repeat(64)] }),
    ],
    'get pods',
    IN_SHOP,
    'yes',
    'unknown',
  ],
])('%s', (_, manifests, question, place, off, on) => {
  const answers = [{}, ON].map((config) => ask([...WORLD, ...manifests], question, { ...place, config }).answer);
  expect(answers).toEqual([off, on]);
});

test('explain leaves out the parents that a binding loses', () => {
  const resources = (config) =>
    explain(estateOf(externalWithParent('cluster'), config), 'RoleTemplate/bound').data.rules.flatMap(
      (each) => each.resources,
    );
  expect([resources({}), resources(ON)]).toEqual([['pods', 'secrets'], ['pods']]);
});

test('what differs is a note while the feature is off, and a warning once it is on', () => {
  const severities = (config) =>
    findingsOf(externalWithParent('cluster'), config)
      .filter(({ check }) => check === 'rancher-differs-under-aggregation')
      .map(({ severity }) => severity);
  expect([severities({}), severities(ON)]).toEqual([['note'], ['warning']]);
});

test('a release with the earlier form of the feature gets a warning', () => {
  const checks = (rancherVersion) => findingsOf(WORLD, { ...ON, rancherVersion }).map(({ check }) => check);
  expect([checks('2.13'), checks('2.14')]).toEqual([['rancher-uncatalogued-version'], []]);
});

describe('switching the feature', () => {
  const resourcesOf = (changes) => changes.flatMap(({ excess }) => excess.flatMap(({ right }) => right.rule.resources));

  test('shows who gains and who loses', () => {
    const gaining = diffOf(projectOwningCluster, projectOwningCluster, {}, ON);
    expect(gaining.gained.map(({ grant }) => grant.place.kind)).toEqual(['cluster-object']);
    const losing = diffOf(externalWithParent('cluster'), externalWithParent('cluster'), {}, ON);
    expect(resourcesOf(losing.lost)).toEqual(['secrets']);
    expect(mayGain(losing)).toBe(false);
  });

  test('changes nothing for a plain template', () => {
    const manifests = bound('project', { rules: [rule('get', 'pods')] });
    const { gained, lost, unknown } = diffOf(manifests, manifests, {}, ON);
    expect([...gained, ...lost, ...unknown]).toEqual([]);
  });

  test('in the config cannot hide what the same change gains', () => {
    const { gained } = diffOf(bound('cluster', EXTERNAL), externalWithParent('cluster'), {}, ON);
    expect(resourcesOf(gained)).toContain('secrets');
  });
});

describe('a Feature object', () => {
  const OFF = { rancherFeatures: { 'aggregated-roletemplates': false } };
  const feature = (value, status?) => ({
    apiVersion: `${RANCHER}/v3`,
    kind: 'Feature',
    metadata: { name: 'aggregated-roletemplates' },
    spec: { value },
    status,
  });

  test.each<any>([
    ['an export counts', [], [exported(feature(true))], {}, true, false],
    ['so does its default', [], [exported(feature(null, { default: true }))], {}, true, false],
    ['its lock wins', [feature(true)], [exported(feature(null, { lockedValue: false }))], {}, false, false],
    ['the config wins over an export', [], [exported(feature(false))], ON, true, true],
    ['a manifest wins over the config', [feature(true)], [], OFF, true, true],
    [
      "a chart's namespace is ignored",
      [{ ...feature(true), metadata: { name: 'aggregated-roletemplates', namespace: 'access' } }],
      [],
      {},
      true,
      false,
    ],
    ['they may agree', [feature(true)], [], ON, true, false],
  ])('%s', (_, manifests, existing, config, isOn, isReported) => {
    expect(aggregatesTemplates(estateOf(manifests, config, existing))).toBe(isOn);
    expect(checksOf(manifests, config, existing).includes('rancher-feature-differs')).toBe(isReported);
  });

  test('that is switched in Git shows who gains', () => {
    const { gained } = diffOf([feature(false), ...projectOwningCluster], [feature(true), ...projectOwningCluster]);
    expect(gained.map(({ grant }) => grant.place.kind)).toEqual(['cluster-object']);
  });
});
