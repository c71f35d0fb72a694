import { execSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError, messageOf } from '../../model/support/errors';
import { inScratchFolder } from './write-files';

/**
 * Packs the installed copy of this package. It is on no registry, and the file or URL that it was installed from may
 * be out of reach for a colleague or a pipeline. npm installs its dependencies, so they are not bundled.
 */
export function ownTarball(): { name: string; content: Buffer } {
  const root = dirname(require.resolve('#package'));
  const { scripts, devDependencies, bundleDependencies, ...manifest } = require('#package');
  const name = `${manifest.name}-${manifest.version}.tgz`;
  return inScratchFolder((folder) => {
    for (const entry of [...manifest.files, 'README.md', 'LICENSE'])
      if (existsSync(join(root, entry))) cpSync(join(root, entry), join(folder, entry), { recursive: true });
    // `init` of the packed copy reads the versions of the tools from `devDependencies`.
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, devDependencies }, undefined, 2));
    try {
      execSync('npm pack --silent --offline --no-dry-run --pack-destination .', { cwd: folder, stdio: 'pipe' });
    } catch (error) {
      throw new InputError(
        `cannot pack cdk8s-rbac for the repository; say where it is with --package: ${messageOf(error)}`,
      );
    }
    return { name, content: readFileSync(join(folder, name)) };
  });
}
