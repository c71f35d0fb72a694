import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli } from './support/cli';
import { EXAMPLES } from './support/examples';
import { folderWith, ROOT } from './support/files';

const contents = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

// The estate's downstream charts are not committed.
describe.each(EXAMPLES)('%s', (example) => {
  const folder = join(ROOT, 'examples', example);

  test('synthesizes its committed output without a warning', () => {
    const outdir = folderWith();
    const env = { ...process.env, CDK8S_OUTDIR: outdir };
    const run = spawnSync(process.execPath, ['--import', 'tsx', join(folder, 'main.ts')], {
      cwd: folder,
      env,
      encoding: 'utf8',
    });
    expect([run.status, run.stderr]).toEqual([0, '']);
    const committed = Object.entries(contents(outdir)).filter(([name]) => !name.startsWith('teams-c-m-'));
    expect(Object.fromEntries(committed)).toEqual(contents(join(folder, 'output')));
    expect(cli(folder, 'check', '--strict', outdir)).toMatchObject({ code: 0, stderr: '' });
    if (example !== 'estate') return;
    const record = cli(folder, 'record', outdir, '--out', 'access', '--codeowners', 'CODEOWNERS', '--check');
    expect(record).toMatchObject({ code: 0, stdout: expect.stringContaining('41 owners') });
  });

  test('has committed output that passes a strict check', () => {
    expect(cli(folder, 'check', '--strict', 'output')).toMatchObject({ code: 0, stderr: '' });
  });
});
