import { spawnSync } from 'node:child_process';
import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { cli } from '../support/cli';
import { folderWith } from '../support/files';
import { liveRancher } from '../support/generated-export';

const EXPORT = [liveRancher('RoleTemplate', 'viewer', { context: 'project' })];

test.each([
  ['the usual folder', '.', 'exports', 'exports/a.yaml'],
  ['another folder', '.', 'dumps/today', 'dumps/today/a.yaml'],
  ['a folder beside the new one', 'access', 'exports', 'exports/a.yaml'],
  ['a file for a named cluster', 'access', 'local=a.yaml', 'a.yaml'],
  ['the folder around the new one', 'access', '.', 'a.yaml'],
  ['a name that is a pattern', '.', '#[a] b ', '#[a] b /a.yaml'],
])('Git ignores exports in %s, and nothing of the app', (_, target, from, file) => {
  const top = folderWith({ [file]: EXPORT, '.gitignore': 'node_modules/\r\n*.log', 'a.log': '' });
  const git = (...args) => spawnSync('git', args, { cwd: top, encoding: 'utf8' }).stdout;
  git('init');
  const { code, stderr } = cli(top, 'init', target, '--from', from, '--package', '1.0.0');
  expect([code, stderr]).toEqual([0, expect.stringContaining('so that Git ignores the exports')]);
  expect(git('ls-files', '-z', '--others', '--ignored', '--exclude-standard').split('\0').sort()).toEqual(
    ['', 'a.log', file].sort(),
  );
});

test('exports outside the repository add nothing', () => {
  const parent = folderWith({ 'dumps/a.yaml': EXPORT });
  expect(cli(parent, 'init', 'repo', '--from', 'dumps', '--package', '1.0.0').stderr).not.toContain('ignores');
  expect(readFileSync(join(parent, 'repo/.gitignore'), 'utf8')).not.toContain('dumps');
});

test.each(['my $HOME', "it's `here`", '-x', '~'])('the printed command leads a shell to %s', (name) => {
  const parent = folderWith();
  const [command] = /cd .*/.exec(cli(parent, 'init', '--package', '1.0.0', '--', name).stdout) ?? [];
  const { stdout } = spawnSync('sh', ['-c', `${command} && pwd -P`], { cwd: parent, encoding: 'utf8' });
  expect(stdout.trim()).toBe(join(realpathSync(parent), name));
});
