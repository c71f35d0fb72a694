import { cli } from '../support/cli';
import { asWritten, driftAfter, IN_PROD, named, PAYMENTS } from '../support/drift';
import { folderWith } from '../support/files';
import { generatedExport, groupSubject, liveBinding } from '../support/generated-export';

describe('quantities', () => {
  const drift = (inGit, live) =>
    driftAfter(({ git, local, prod }) => {
      const annotation = (memory) => ({
        'field.cattle.io/resourceQuota': JSON.stringify({ limit: { limitsMemory: memory } }),
      });
      named(git, PAYMENTS).spec.containerDefaultResourceLimit = { limitsMemory: inGit };
      named(local, PAYMENTS).spec.containerDefaultResourceLimit = { limitsMemory: live };
      const { annotations } = named(prod, 'apps-0').metadata;
      git.push(
        asWritten(named(prod, 'apps-0'), {
          annotations: { ...IN_PROD.annotations, ...annotations, ...annotation(inGit) },
        }),
      );
      Object.assign(annotations, annotation(live));
    }).found;

  test('are equal by value', () => expect(drift('1Gi', '1024Mi')).toEqual({}));
  test('differ by value', () => expect(drift('1Gi', '1G').modified).toHaveLength(2));
});

describe('a failed export', () => {
  const inProd = asWritten(liveBinding('b', 'view', groupSubject('g')), IN_PROD);
  const { local, prod } = generatedExport({ projects: 0 });
  const git = local.filter(({ metadata }) => metadata.name.startsWith('rt-')).map((each) => asWritten(each));
  const drift = (files, ...args) =>
    cli(
      folderWith({ 'git.yaml': [...git, inProd], 'e/local/a.yaml': local, ...files }),
      'drift',
      'git.yaml',
      '--live',
      'e',
      ...args,
    );
  const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'a' } };

  test.each<[string, any, string[]]>([
    ['an empty file', { 'e/prod/rbac.yaml': '' }, []],
    ['an empty list', { 'e/prod.yaml': 'apiVersion: v1\nkind: List\nitems: []' }, []],
    ['an empty folder', { 'e/prod/.keep': '' }, []],
    ['a file that is named for its cluster', { 'x.yaml': '' }, ['--live', 'prod=x.yaml']],
    ['namespaces alone', { 'e/prod/rbac.yaml': [namespace] }, []],
  ])('as %s fails the job', (_, files, args) => {
    expect(drift(files, ...args)).toMatchObject({
      code: 3,
      stdout: expect.stringContaining('cluster prod seems to have failed'),
    });
  });

  test('an empty list beside a whole export does not', () => {
    const files = { 'e/prod/a.yaml': [...prod, inProd], 'e/local/none.yaml': 'apiVersion: v1\nkind: List\nitems: []' };
    expect(drift(files).code).toBe(0);
  });
});
