import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assignment, guid, RG, SUB } from '../support/azure';
import { OWNER, project } from '../support/azure-identities';
import { listedAssignment } from '../support/azure-listings';
import { cli } from '../support/cli';
import { folderWith } from '../support/files';

const ASSIGN = 'Microsoft.Authorization/roleAssignments/write';
const END = '2999-01-01T08:00:00Z';
const owner = listedAssignment(900, { role: OWNER, roleDefinitionName: 'Owner' });

function schedule(fields, collection = 'roleAssignmentScheduleInstances') {
  const { scope, principalId, principalType, roleDefinitionId, id } = owner;
  const type = `Microsoft.Authorization/${collection}`;
  const properties = { scope, principalId, principalType, roleDefinitionId, originRoleAssignmentId: id, ...fields };
  return { value: [{ id: `${SUB}/providers/${type}/${guid(8)}`, type, properties }] };
}

const activation = schedule({ assignmentType: 'Activated', endDateTime: END });
const lasting = schedule({ assignmentType: 'Assigned', endDateTime: null });
const exportsOf = (pim, plain) => ({ 'exports/pim.json': pim, 'exports/plain.json': [listedAssignment(1), ...plain] });

describe.each([
  ['alone', []],
  ['beside the plain listing of its assignment', [owner]],
])('%s', (_, plain) => {
  const imported = (pim) => project([], {}, exportsOf(pim, plain)).run('import', 'exports', '--out', '-');

  test.each([
    ['activated through PIM', activation],
    [`until ${END}`, schedule({ assignmentType: 'Assigned', endDateTime: END })],
    ['activated through PIM', schedule({ requestType: 'SelfActivate' }, 'roleAssignmentScheduleRequests')],
  ])('what is %s is not imported', (reason, pim) => {
    const { code, stdout, stderr } = imported(pim);
    expect([code, stdout.includes('READER'), stdout.includes('OWNER')]).toEqual([0, true, false]);
    expect(stderr).toContain(reason);
  });

  test('a lasting assignment is imported once, under the GUID of the assignment', () => {
    const { code, stdout } = imported(lasting);
    expect([code, stdout.match(/OWNER/g)]).toEqual([0, ['OWNER']]);
    expect(stdout).toContain(owner.name);
  });

  test('an activation gives the answer unknown', () => {
    const { answer } = project([assignment('a')], { existing: ['exports'] }, exportsOf(activation, plain));
    expect(answer(ASSIGN, RG, '--as-group', guid(900))).toBe('unknown');
  });
});

test('init keeps an activation under existing, also if the plain listing is given apart', () => {
  const files = Object.entries(exportsOf(activation, [owner])).map(([name, json]) => [name, JSON.stringify(json)]);
  const folder = folderWith(Object.fromEntries(files));
  const from = files.flatMap(([name]) => ['--from', name]);
  const { code, stdout } = cli(folder, 'init', 'access', ...from, '--package', '1.0.0');
  expect([code, stdout]).toEqual([0, expect.stringContaining('under their own names: 1 RoleAssignment')]);
  expect(readFileSync(join(folder, 'access/existing/azure-listings/resources.json'), 'utf8')).toContain('Activated');
});

describe('a page with a nextLink', () => {
  const nextLink = 'https://management.example.com/page-two';

  test.each([lasting, { value: [] }])('stops every command that would read it', (page) => {
    const folder = folderWith({ 'exports/page.json': JSON.stringify({ ...page, nextLink }) });
    const commands = [
      ['check', 'exports'],
      ['import', 'exports', '--out', 'main.ts'],
      ['who-can', ASSIGN, '--azure-scope', RG, '-f', 'exports'],
    ];
    for (const command of commands) {
      const { code, stdout, stderr } = cli(folder, ...command);
      expect([code, stdout + stderr]).toEqual([2, expect.stringMatching(/page\.json.*incomplete.*nextLink/)]);
    }
    expect(existsSync(join(folder, 'main.ts'))).toBe(false);
  });

  test('is read if the link is null', () => {
    const { answer } = project(
      [assignment('a')],
      { existing: ['p.json'] },
      { 'p.json': { ...lasting, nextLink: null } },
    );
    expect(answer(ASSIGN, RG, '--as-group', guid(900))).toBe('yes');
  });
});
