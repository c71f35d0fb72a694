import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isManifestFile } from '../input/read-manifests';
import type { UnreadableError } from '../input/unreadable';
import type { Unanalysed } from '../model/access/gap';
import { Document, isKubernetesObject } from '../model/objects/manifest';
import { CHECKED_KINDS, KINDS } from '../platforms';
import { mayHoldAccess } from '../platforms/common/broken-files';
import { kindsInText, mayPatchAccess } from '../platforms/common/embedded-objects';
import { bearsOnAccess } from '../platforms/gaps';
import { openEstate } from '../platforms/open-estate';
import { bytesOf, digestOfText } from './file-digest';
import { publishedBundleName } from './fleet-bundles';
import { isKustomizationFile } from './kustomize/kustomization';
import type { SourceFile, SourceFiles } from './source-files';

// What a file leaves unanalysed, apart from the objects in it that are applied.

/** Files that Argo CD, Flux, Fleet or Helm read, and that we do not. */
const TOOL_FILE =
  /\.(jsonnet|libsonnet|tpl|gotmpl|cue|tgz)$|^\.(fleet|source|helm|krm)ignore$|^\.argocd-source.*\.yaml$|^Chart\.lock$/;
const INFRASTRUCTURE_FILE = /\.(tf|tfvars|bicep)$/;
const DOCUMENTATION = /\.(md|rst|adoc)$|^(CODEOWNERS|LICENSE|NOTES\.txt)$/i;
/** YAML and JSON that a project keeps beside its manifests, and that no GitOps tool reads. */
const PROJECT_FILE =
  /^(package(-lock)?\.json|tsconfig.*\.json|renovate\.json|mkdocs\.ya?ml|construct-metadata\.json|(cdk8s|Pulumi(\..+)?|pnpm-lock)\.yaml)$/;

/** Only this much of a file is searched for access objects. */
const SEARCHED_BYTES = 1024 * 1024;

function bearOnAccess(documents: readonly Document[]): boolean {
  const estate = openEstate(documents.filter(isKubernetesObject));
  return estate.manifests.some((manifest) => bearsOnAccess(estate, manifest));
}

/** For YAML in a file of manifests that is no Kubernetes object. */
export function looseContentGap({ name, documents = [] }: SourceFile): Unanalysed | undefined {
  const content = documents.filter((each) => !isKubernetesObject(each)).map(({ json }) => json);
  if (content.length === 0 || PROJECT_FILE.test(basename(name)) || publishedBundleName(name, content)) return undefined;
  // An overlay of Fleet's patches the file of the same name: rancher/fleet, internal/helmdeployer/render/patch.
  if (basename(name).includes('_patch.') && documents.some(({ text }) => mayPatchAccess(text))) {
    const reason = 'is a patch of a role or binding, which Fleet may apply';
    return { cause: 'makes-access', reason, content, grantsThrough: CHECKED_KINDS };
  }
  const reason = 'is no Kubernetes object, so it may be values or settings for a GitOps tool';
  return { cause: 'unread-file', reason, content };
}

export function unlistedGap({ name, documents = [] }: SourceFile): Unanalysed | undefined {
  if (!isKustomizationFile(name) && !bearOnAccess(documents)) return undefined;
  const reason =
    "is not listed by the kustomization of its folder, or of one above, so it is taken not to be applied; if a tool applies its folder, name that under 'destinations'";
  return { cause: 'unlisted', reason, content: documents.map(({ json }) => json), harmless: 'removal' };
}

export function brokenFileGap({ reason, text }: UnreadableError): Unanalysed {
  const mayGrant = text === undefined || mayHoldAccess(text, KINDS);
  return {
    cause: 'unread-file',
    reason: `cannot be read: ${reason}`,
    content: digestOfText(text ?? ''),
    grantsThrough: mayGrant ? CHECKED_KINDS : undefined,
    harmless: 'removal',
  };
}

/** The files at and below paths that the reader passed over. Links to folders are not followed. */
export function filesBelow(paths: readonly string[], isShared?: (path: string) => boolean): string[] {
  return paths.flatMap((path) => {
    if (['.git', 'node_modules'].includes(basename(path))) return [];
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats?.isFile() ? [path] : [];
    const entries = readdirSync(path, { withFileTypes: true }).filter(
      (entry) => !entry.isSymbolicLink() || isShared?.(join(path, entry.name)),
    );
    return filesBelow(entries.map(({ name }) => join(path, name)).sort(), isShared);
  });
}

/** For a file that is hidden, excluded, or not named like a manifest. Its digest tells its versions apart. */
export function unreadFile(
  files: SourceFiles,
  name: string,
  charts: ReadonlySet<string>,
): { digest: string; gap?: Unanalysed } {
  const bytes = bytesOf(name);
  const digest = digestOfText(bytes);
  const reason = whyUnreadFileMatters(files, name, bytes.slice(0, SEARCHED_BYTES), charts);
  return { digest, gap: reason === undefined ? undefined : { cause: 'unread-file', reason, content: digest } };
}

function whyUnreadFileMatters(
  files: SourceFiles,
  path: string,
  text: string,
  charts: ReadonlySet<string>,
): string | undefined {
  const name = basename(path);
  if (TOOL_FILE.test(name)) return 'is read by a GitOps tool, and not by this one';
  if (DOCUMENTATION.test(name)) return undefined;
  if (isKustomizationFile(name)) return 'is a kustomization that is not read';
  if (INFRASTRUCTURE_FILE.test(name) && /role|rbac|iam/i.test(text)) return 'may describe roles or their holders';
  const mayHoldObjects = isManifestFile(name) && text.includes('apiVersion');
  if (kindsInText(text, CHECKED_KINDS).length > 0 || (mayHoldObjects && bearOnAccess(files.at(path).documents ?? [])))
    return 'holds objects that bear on access, but is not read as a manifest';
  return isInChart(path, charts) ? IN_CHART : undefined;
}

export const IN_CHART = 'is part of a Helm chart';

/** @param charts The absolute paths of the folders that have a Chart.yaml. */
export function isInChart(path: string, charts: ReadonlySet<string>): boolean {
  for (let folder = dirname(resolve(path)); dirname(folder) !== folder; folder = dirname(folder)) {
    if (charts.has(folder)) return true;
  }
  return false;
}
