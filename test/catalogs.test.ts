import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { refreshedCatalogs } from '../scripts/catalogs/refresh';
import { rancherCatalog } from '../src/platforms/rancher/catalog';
import { assignment, definition, guid, READER, roleId, SUB } from './support/azure';
import { cli } from './support/cli';
import { folderWith, ROOT, toYaml } from './support/files';
import { exported, GROUP, projectBinding, rule, template } from './support/manifests';

const listed = (id, roleName, actions, more = {}) => ({
  id: `${SUB}/providers/Microsoft.Authorization/roleDefinitions/${id}`,
  roleName,
  roleType: 'BuiltInRole',
  assignableScopes: ['/'],
  permissions: [
    { actions, notActions: [], dataActions: [], notDataActions: [], condition: null, conditionVersion: null },
  ],
  ...more,
});

describe('a refresh', () => {
  const exportOf = (release) =>
    rancherCatalog()
      .roles.filter(({ versions }) => versions.includes(release))
      .map(({ kind, name, fields }) =>
        exported({
          apiVersion: 'management.cattle.io/v3',
          kind,
          metadata: { name },
          builtin: true,
          locked: false,
          ...fields,
        }),
      );

  test('from an export of a catalogued Rancher changes nothing', () => {
    const text = refreshedCatalogs([...exportOf('2.14'), template('ours')], { rancher: '2.14.4' }).get('rancher-roles');
    expect(text).toBe(readFileSync(join(ROOT, 'catalogs/rancher-roles.json'), 'utf8'));
  });

  test('from a new Rancher adds its release, and keeps the old rules of a role that changed', () => {
    const roles = exportOf('2.15').map((role) =>
      role.metadata.name === 'nodes-view' ? { ...role, rules: [rule('get', 'nodes')] } : role,
    );
    const catalog = JSON.parse(refreshedCatalogs(roles, { rancher: 'v2.16.1' }).get('rancher-roles'));
    expect(catalog.releases['2.16']).toBe('v2.16.1');
    expect(catalog.roles.filter(({ name }) => name === 'nodes-view').slice(-2)).toMatchObject([
      { constant: 'NODES_VIEW', versions: expect.arrayContaining(['2.15']) },
      { constant: 'NODES_VIEW', versions: ['2.16'], fields: { rules: [rule('get', 'nodes')] } },
    ]);
    expect(() => refreshedCatalogs(roles, {})).toThrow('--rancher');
  });

  test("from Azure keeps a renamed role's constant", () => {
    const { roles } = JSON.parse(refreshedCatalogs([listed(READER, 'Viewer', ['*/read'])], {}).get('azure-roles'));
    expect(roles.find(({ id }) => id === READER)).toMatchObject({ name: 'Viewer', constant: 'READER' });
  });
});

describe('an export under existing wins over the catalog', () => {
  const project = (existing, manifests) =>
    folderWith({
      'rbac.yaml': 'existing: [live.json]',
      'live.json': JSON.stringify(existing),
      'in.yaml': toYaml(manifests),
    });
  const mayWrite = (folder) =>
    cli(
      folder,
      'can-i',
      'write',
      'Microsoft.Compute/disks',
      '--azure-scope',
      `${SUB}/resourceGroups/rg-shop`,
      '--as-group',
      guid(1),
      '-f',
      'in.yaml',
    ).code;

  test('for Rancher', () => {
    const live = [exported(template('workloads-view', { builtin: true, rules: [rule('get', 'secrets')] }))];
    const ask = (existing) =>
      cli(
        project(existing, [projectBinding('b')]),
        'can-i',
        'get',
        'secrets',
        '--project',
        'c-1:p-1',
        '--as-group',
        GROUP,
        '-f',
        'in.yaml',
      ).code;
    expect([ask(live), ask([])]).toEqual([0, 1]);
  });

  test('for Azure', () => {
    expect(mayWrite(project([listed(READER, 'Reader', ['*'])], [assignment('a')]))).toBe(0);
    expect(mayWrite(project([], [assignment('a')]))).toBe(1);
  });

  test('and a listed role with a built-in condition is not taken to grant without it', () => {
    const conditional = listed(guid(5), 'New', [], {
      permissions: [{ actions: ['*'], condition: '@Resource[x] StringEquals "y"' }],
    });
    expect(mayWrite(project([conditional], [assignment('a', { roleDefinitionReference: roleId(guid(5)) })]))).toBe(3);
  });

  test('a listed custom role is no rival to the definition that manages it, but is to another of its name', () => {
    const live = [listed(guid(5), 'Custom d', ['*/read'], { roleType: 'CustomRole', assignableScopes: [SUB] })];
    const errors = (azureName) =>
      cli(project(live, [definition('d', { azureName })]), 'check', 'in.yaml', '--format', 'json')
        .json()
        .findings.filter(({ severity }) => severity !== 'note');
    expect(errors(guid(5))).toEqual([]);
    expect(errors(guid(6))).toHaveLength(1);
  });
});
