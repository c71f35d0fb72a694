import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Limit } from '../../model/support/limits';
import { PROGRESS } from '../../model/support/progress';

export type BuildResult = { readonly output: string } | { readonly failure: string };

const BUILD_SECONDS = 120;

/** No server can listen on port 0, so a download fails at once. */
const NO_NETWORK = 'http://127.0.0.1:0';

/**
 * Runs `kustomize build` on a copy that holds only these files. It cannot reach any other, and plugins and Helm are off.
 * @param files By their paths in the copy, with a kustomization at the top.
 */
export function runKustomize(files: ReadonlyMap<string, string | Buffer>): BuildResult {
  PROGRESS.publish('Running kustomize');
  const copy = realpathSync.native(mkdtempSync(join(tmpdir(), 'cdk8s-rbac-')));
  try {
    for (const [path, content] of files) {
      mkdirSync(dirname(join(copy, path)), { recursive: true });
      writeFileSync(join(copy, path), content);
    }
    // Flux lets a kustomization name files above its folder.
    const args = ['build', '--load-restrictor', 'LoadRestrictionsNone', copy];
    const { error, status, stdout, stderr } = spawnSync(process.env.CDK8S_RBAC_KUSTOMIZE || 'kustomize', args, {
      encoding: 'utf8',
      env: { PATH: process.env.PATH, HTTP_PROXY: NO_NETWORK, HTTPS_PROXY: NO_NETWORK, GIT_ALLOW_PROTOCOL: 'none' },
      maxBuffer: Limit.FILE_BYTES,
      timeout: BUILD_SECONDS * 1000,
    });
    if (status === 0) return { output: stdout };
    if ((error as NodeJS.ErrnoException | undefined)?.code === 'ENOENT')
      return { failure: 'kustomize is not installed; install kustomize 5 or later, and put it on the PATH' };
    // Each folder on the way repeats the error of the one that it lists.
    const message = error?.message ?? stderr.replace(/^[^]*(accumulation of path '[^']*': |Error: )/, '');
    return {
      failure: `kustomize says: ${message.replaceAll(`${copy}/`, '').replace(/\s+/g, ' ').trim().slice(0, 600)}`,
    };
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}
