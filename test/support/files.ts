import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { dump } from 'js-yaml';

export const ROOT = join(__dirname, '../..');

const folders: string[] = [];
afterAll(() => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export const toYaml = (manifests) =>
  manifests.map((each) => dump(each, { noRefs: true, skipInvalid: true })).join('---\n');

/** A temporary folder. Each value is text, bytes, or a list of manifests. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'cdk8s-rbac-'));
  folders.push(folder);
  for (const [name, content] of Object.entries<any>(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), Array.isArray(content) ? toYaml(content) : content);
  }
  return folder;
}

/** A folder that a suite needs from outside the repository. Without it the suite fails. */
export function requiredFolder(variable: `CDK8S_RBAC_${'UPSTREAM' | 'SAMPLES' | 'EXPORTS' | 'BUSY_EXPORTS'}`) {
  const folder = process.env[variable];
  if (!folder) throw new Error(`set ${variable}; see docs/development.md`);
  return folder;
}
