import fc from 'fast-check';
import { join } from 'node:path';
import { readLiveExports } from '../../src/cli/live-exports';
import { readConfig } from '../../src/input/read-config';
import { readManifests } from '../../src/input/read-manifests';
import { identityOf, keyOf } from '../../src/model/objects/manifest';
import { groupBy } from '../../src/model/support/collections';
import { accessOf } from '../../src/platforms/access-table';
import { KUBERNETES } from '../../src/platforms/clusters/domain';
import { openEstate } from '../../src/platforms/open-estate';
import { canI } from '../../src/review/can-i';
import { AccessComparison, exampleOf } from '../../src/review/diff/access-comparison';
import { findDrift } from '../../src/review/drift';
import { liveEstate } from '../../src/review/drift/sides';
import { cli } from '../support/cli';
import { requiredFolder } from '../support/files';
import { copyOf, rule } from '../support/generated-export';
import { driftedIn, initWith } from '../support/repository';

const DESTINATION = 'cdk8s-rbac/destination';
const EDITS_PER_EXPORT = 400;

/** Changes an object in place. `other` is another exported object of the same kind. */
type Edit = (object: any, other: any) => unknown;

const take =
  (...keys: string[]): Edit =>
  (object, other) =>
    keys.map((key) => (object[key] = other[key]));
const noUser = { userName: undefined, userPrincipalName: undefined, groupPrincipalName: undefined };

const OF_ROLE: Edit[] = [
  (role) => (role.rules = [...(role.rules ?? []), rule(['get'], ['secrets'])]),
  (role, other) => (role.rules = [...(role.rules ?? []), ...(other.rules ?? [])]),
  (role) => role.rules?.at(-1)?.verbs.push('delete'),
  (role) => role.rules?.forEach((each) => delete each.resourceNames),
  (role) => role.rules?.forEach((each) => each.resourceNames?.push('kube-system', 'local')),
];
const OF_BINDING: Edit[] = [
  (binding) => binding.subjects?.push({ kind: 'Group', name: 'system:authenticated' }),
  (binding) => (binding.subjects = [{ kind: 'ServiceAccount', name: 'x', namespace: 'cattle-system' }]),
  (binding) => (binding.roleRef = { kind: 'ClusterRole', name: 'cluster-admin' }),
  take('subjects'),
  take('roleRef'),
];
const OF_RANCHER_BINDING: Edit[] = [
  (binding) => Object.assign(binding, noUser, { userName: 'u-abcdefg234' }),
  (binding) => Object.assign(binding, noUser, { groupPrincipalName: 'okta_group://x' }),
  take('userName', 'userPrincipalName', 'groupPrincipalName'),
  take('roleTemplateName', 'globalRoleName'),
  (binding, other) => [
    take('clusterName', 'projectName')(binding, other),
    (binding.metadata.namespace = other.metadata.namespace),
  ],
];
const toOtherNamespace: Edit = (object, other) => (object.metadata.namespace = other.metadata.namespace);
const toOtherCluster: Edit = ({ metadata }) =>
  (metadata.annotations = {
    ...metadata.annotations,
    [DESTINATION]: metadata.annotations?.[DESTINATION] ? 'local' : 'c-h4n9w',
  });

const EDITS: Record<string, Edit[]> = {
  Role: OF_ROLE,
  ClusterRole: [
    ...OF_ROLE,
    ({ metadata }) => (metadata.labels = { ...metadata.labels, 'rbac.authorization.k8s.io/aggregate-to-view': 'true' }),
    (role) =>
      (role.aggregationRule = {
        clusterRoleSelectors: [{ matchLabels: { 'kubernetes.io/bootstrapping': 'rbac-defaults' } }],
      }),
  ],
  RoleBinding: [
    ...OF_BINDING,
    toOtherNamespace,
    (binding) => [(binding.kind = 'ClusterRoleBinding'), delete binding.metadata.namespace],
  ],
  ClusterRoleBinding: [...OF_BINDING, toOtherCluster],
  RoleTemplate: [
    ...OF_ROLE,
    (role) => (role.roleTemplateNames = ['cluster-owner']),
    (role) => (role.projectCreatorDefault = true),
  ],
  GlobalRole: [
    ...OF_ROLE,
    (role) => (role.inheritedClusterRoles = ['cluster-owner']),
    (role) => (role.newUserDefault = true),
    take('namespacedRules'),
  ],
  GlobalRoleBinding: OF_RANCHER_BINDING,
  ClusterRoleTemplateBinding: OF_RANCHER_BINDING,
  ProjectRoleTemplateBinding: OF_RANCHER_BINDING,
  Namespace: [
    ({ metadata }, other) =>
      (metadata.annotations = {
        ...metadata.annotations,
        'field.cattle.io/projectId': other.metadata.annotations?.['field.cattle.io/projectId'] ?? '',
      }),
  ],
};

/** Whether any request that the comparison offers as an example gets a better answer from `can-i` than before. */
function movesTowardsYes(before, after) {
  const { changes } = new AccessComparison(KUBERNETES as any, before, after).gains(() => true);
  return changes.some((change) => {
    const { subject } = change.grant;
    const [was, is] = [before, after].map((estate) => {
      const identity = [subject, ...KUBERNETES.impliedGroups(subject)];
      return ['no', 'unknown', 'yes'].indexOf(
        canI(accessOf(estate, KUBERNETES), identity, exampleOf(change) as any).answer,
      );
    });
    return is > was;
  });
}

describe.each([
  ['CDK8S_RBAC_EXPORTS', 19, /^debug$/, { leftover: ['ClusterRoleBinding/globaladmin-u-tyi2iauw6o'] }],
  ['CDK8S_RBAC_BUSY_EXPORTS', 110, /deployer/, {}],
] as const)('%s', (variable, count, writtenByPeople, drifted) => {
  let folder, repository, emitted;
  beforeAll(() => {
    folder = requiredFolder(variable);
    repository = initWith({}, '--from', folder);
    emitted = repository.synth();
  });
  const drift = () => cli(repository.folder, 'drift', 'dist', '--live', folder, '--format', 'json').json();

  test("init puts none of Rancher's RBAC in the app, and import writes as many objects", () => {
    const rbac = emitted
      .filter(({ apiVersion }) => apiVersion.startsWith('rbac.'))
      .map(({ metadata }) => metadata.name);
    expect([repository.code, emitted.length, rbac.filter((name) => !writtenByPeople.test(name))]).toEqual([
      0,
      count,
      [],
    ]);
    expect(cli(repository.parent, 'import', folder, '--out', '-').stderr).toContain(`Imported ${count} objects`);
  });

  test("drift reports nothing of Rancher's, and matches each managed resource with what it made", () => {
    const result = drift();
    const managed = emitted.filter(({ apiVersion }) => apiVersion.includes('crossplane'));
    expect([driftedIn(result), result.notCompared]).toEqual([drifted, []]);
    expect(result.counts).toMatchObject({ equal: count, crossplane: managed.length, existing: 0 });
  });

  test('drift reports any edit or added object that moves an answer towards yes', () => {
    const settings = readConfig(join(repository.folder, 'rbac.yaml'));
    const git = openEstate(readManifests([join(repository.folder, 'dist')]).documents, settings);
    const { documents } = readLiveExports([folder], settings.config, { err: () => {} } as any);
    const reportOf = (exported) => {
      const { items, notCompared } = findDrift(git, { documents: exported, empty: [] });
      const lines = items.map(({ kind, live, gained }) =>
        [
          kind,
          live?.name,
          live?.destination,
          ...gained.map(({ grant }) => `${grant.subject.name} ${grant.role}`),
        ].join(),
      );
      // A new namespace is named there.
      return [...lines, ...notCompared];
    };
    const [before, known] = [liveEstate(documents, settings), reportOf(documents)];

    // Objects with the same marks form one family, so that the rare ones are edited as often as the many stock roles.
    const editable = documents.filter(({ json }: any) => EDITS[json.kind] && !json.apiVersion.includes('crossplane'));
    const byKind = groupBy(editable, ({ json }) => json.kind);
    const marksOf = ({ json: { kind, metadata } }: any) =>
      `${kind} ${metadata.name.slice(0, 2) === 'u-'} ${metadata.ownerReferences?.[0].kind} ${Object.keys(metadata.labels ?? {}).filter((key) => key.includes('/'))}`;
    const families = [...groupBy(editable, marksOf).values()];
    const pick = (items, number) => items[number % items.length];

    let moved = 0;
    const unreported: string[] = [];
    const choices = fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.nat(), fc.boolean());
    for (const [family, member, partner, change, isCopy] of fc.sample(choices, {
      numRuns: EDITS_PER_EXPORT,
      seed: 23,
      unbiased: true,
    })) {
      const original = pick(pick(families, family), member);
      const json = copyOf(original.json);
      pick(EDITS[json.kind], change)(json, copyOf(pick(byKind.get(json.kind), partner).json));
      if (isCopy) json.metadata.name += 'x';
      const edited = { ...original, json: copyOf(json) };
      const key = keyOf(identityOf(json));
      const others = documents.filter((each) => (isCopy || each !== original) && keyOf(identityOf(each.json)) !== key);
      const exported = [...others, edited];
      if (!movesTowardsYes(before, liveEstate(exported, settings))) continue;
      moved++;
      const isReported =
        reportOf(exported).some((item) => !known.includes(item)) ||
        known.some((item) => item.includes(json.metadata.name));
      if (!isReported) unreported.push(JSON.stringify({ ...json, status: undefined }));
    }
    expect(unreported).toEqual([]);
    expect(moved).toBeGreaterThan(EDITS_PER_EXPORT / 4);
  });
});
