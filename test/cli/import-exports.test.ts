import { cli } from '../support/cli';
import { asWritten } from '../support/drift';
import { folderWith } from '../support/files';
import { exportFiles, generatedExport, liveRancher, projectIdOf } from '../support/generated-export';
import { initWith } from '../support/repository';

const labelOf = ({ kind, metadata }) => `${kind}/${metadata.name}`;

describe('import', () => {
  const imported = (files) => cli(folderWith(files), 'import', '.', '--out', '-');
  const template = asWritten(liveRancher('RoleTemplate', 't', { context: 'project' }));

  test('writes from an export what init adopts', () => {
    const files = exportFiles(generatedExport());
    const { stderr, stdout } = imported(files);
    expect(stderr).toContain(`Imported ${initWith(files, '--from', 'exports').synth().length} objects`);
    expect(stderr).toMatch(/left out as generated from .*globaladmin-user-first/);
    expect(stdout).not.toContain(projectIdOf('System 0'));
  });

  const WITH_SECRETS = [
    liveRancher('User', 'u', { username: 'lee', password: 'hush' }),
    liveRancher('Cluster', 'c', { spec: { importedConfig: { kubeConfig: 'hush' } } }),
    liveRancher('Token', 't', { token: 'hush' }),
    liveRancher('AuthConfig', 'okta', { spKey: 'hush' }),
    { apiVersion: 'v1', kind: 'Secret', metadata: { name: 's', uid: 'a' }, stringData: { key: 'hush' } },
  ];

  test.each([
    [
      'as exported',
      [
        ...WITH_SECRETS,
        { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'm', uid: 'b' }, data: { kubeconfig: 'hush' } },
      ],
    ],
    ['without their uids', WITH_SECRETS.map((each) => asWritten(each))],
  ])('copies no credential from objects %s, and names each', (_, objects) => {
    const { code, stdout, stderr } = imported({ 'a.yaml': [template, ...objects] });
    expect(code).toBe(0);
    expect(stdout + stderr).not.toContain('hush');
    for (const object of objects) expect(stderr).toContain(labelOf(object));
  });
});
