import { join } from 'node:path';
import { identityOf, keyOf } from '../../src/model/objects/manifest';
import { cli } from './cli';
import { manifestsIn } from './examples';
import { folderWith } from './files';
import { runProgram } from './programs';

/** Imports a path and synthesizes the app. It gives the app's file, and what differs from the original. */
export function roundTrip(path, folder = folderWith()) {
  const imported = cli(folder, 'import', path, '--out', 'main.ts');
  if (imported.code !== 0) throw new Error(imported.stderr);
  const before = process.cwd();
  const warnings = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  process.chdir(folder);
  try {
    runProgram('main.ts');
  } finally {
    process.chdir(before);
    warnings.mockRestore();
  }
  const { gained, lost, unknown, findings } = cli(folder, 'diff', path, 'dist', '--format', 'json').json();
  const changes = [...gained, ...lost, ...unknown, ...findings.filter(({ severity }) => severity === 'error')];
  return {
    file: join(folder, 'main.ts'),
    stderr: imported.stderr,
    changes,
    emitted: manifestsIn(join(folder, 'dist')),
  };
}

/** A namespace on a cluster-scoped object means nothing, so it is left out. */
export const namesOf = (manifests) =>
  manifests
    .map((json) =>
      keyOf({
        ...identityOf(json),
        ...(/^(RoleTemplate|Global|ClusterRole(Binding)?$|Dyn)/.test(json.kind) && { namespace: '' }),
      }),
    )
    .sort();
