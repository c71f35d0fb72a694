import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isKustomizationFile } from '../../input/file-tree';
import { isManifestFile } from '../../input/read-manifests';
import { isKubernetesObject } from '../../model/objects/manifest';
import { CHECKED_KINDS } from '../../platforms';
import { namesAccessKind } from '../../platforms/common/embedded-objects';
import { bearsOnAccess } from '../../platforms/unanalysed-objects';
import { FileRoutes } from './file-routes';
import { isBundleChangeAnalysed } from './fleet-files';
import { isEditAnalysed } from './kustomizations';
import { instructionFiles } from './kustomize-fields';
import { SideFiles } from './side-files';

/** The files that differ between two sides, as far as their Kubernetes objects do not account for them. */
export interface ChangedFiles {
  /** A sentence for each file that may bear on access and is not analysed. */
  readonly notAnalysed: string[];
  /** The names of files that no GitOps tool reads. */
  readonly others: string[];
}

/** Files that Argo CD, Flux, Fleet, Helm or kustomize read, and that we do not. */
const TOOL_FILE =
  /\.(jsonnet|libsonnet|tpl|gotmpl|cue|tgz)$|^\.(fleet|source|helm|krm)ignore$|^\.argocd-source.*\.yaml$|^(Kustomization|Chart\.lock)$/;
const INFRASTRUCTURE_FILE = /\.(tf|tfvars|bicep)$/;
const DOCUMENTATION = /\.(md|rst|adoc)$/i;
/** YAML and JSON that a project keeps beside its manifests, and that no GitOps tool reads. */
const PROJECT_FILE =
  /^(package(-lock)?\.json|tsconfig.*\.json|renovate\.json|mkdocs\.ya?ml|construct-metadata\.json|(cdk8s|Pulumi(\..+)?|pnpm-lock)\.yaml)$/;

function looseContent(files: SideFiles, key: string): unknown[] {
  return files
    .documentsOf(key)
    .filter((each) => !isKubernetesObject(each))
    .map(({ json }) => json);
}

/** The folders of the charts that hold access objects. */
function accessCharts(files: SideFiles): string[] {
  const holdsAccess = (key: string): boolean =>
    key.endsWith('.tgz') || namesAccessKind(files.tree.get(key)?.unread?.text ?? '', CHECKED_KINDS);
  return files
    .keysNamed('Chart.yaml')
    .map((key) => posix.dirname(key))
    .filter((folder) => files.keysAt(folder).some(holdsAccess));
}

function whyUnreadFileMatters(key: string, routes: FileRoutes): string | undefined {
  const { files } = routes;
  const { unread, isReferenced } = files.tree.get(key) ?? {};
  if (!unread) return undefined;
  const name = posix.basename(key);
  if (TOOL_FILE.test(name)) return 'a GitOps tool reads it';
  if (routes.isListed(key)) return files.holdsOnlyWorkloads(key) ? undefined : 'a kustomization names it';
  if (isKustomizationFile(key))
    return isReferenced ? 'a kustomization names it' : 'it is a kustomization that is not read';
  if (DOCUMENTATION.test(name)) return undefined;
  if (isReferenced && isManifestFile(name) && !files.holdsOnlyWorkloads(key)) return 'a kustomization names it';
  if (INFRASTRUCTURE_FILE.test(name) && /role|rbac|iam/i.test(unread.text))
    return 'it may describe roles or their holders';
  if (namesAccessKind(unread.text, CHECKED_KINDS) || (isManifestFile(name) && files.objectsIn(key).some(bearsOnAccess)))
    return 'it holds access objects, but is not read as a manifest';
  return accessCharts(files).some((folder) => key.startsWith(`${folder}/`))
    ? 'it is part of a Helm chart that holds access objects'
    : undefined;
}

export function changedFiles(oldRoutes: FileRoutes, currentRoutes: FileRoutes): ChangedFiles {
  const [old, current] = [oldRoutes.files, currentRoutes.files];
  const instructions = new Set([...instructionFiles(old), ...instructionFiles(current)]);
  const result: ChangedFiles = { notAnalysed: [], others: [] };
  for (const [key, file] of new Map([...old.tree, ...current.tree])) {
    const [was, is] = [old.tree.get(key), current.tree.get(key)];
    // The objects in a patch are not applied as they are, so comparing them accounts for nothing.
    const isInstruction = instructions.has(key);
    const contentOf = (files: SideFiles): unknown[] =>
      isInstruction ? files.documentsOf(key).map(({ json }) => json) : looseContent(files, key);
    if (was?.unread?.digest === is?.unread?.digest && isDeepStrictEqual(contentOf(old), contentOf(current))) continue;
    const whatHappened = was ? 'changed' : 'is new';
    const report = (why: string): void => {
      result.notAnalysed.push(`${file.name} ${is ? whatHappened : 'is removed'}, and ${why}`);
    };

    if (isKustomizationFile(key) && !file.unread) {
      if (!isEditAnalysed(key, old, current))
        report('kustomizations are not rendered; compare the output of `kustomize build`');
    } else if (isInstruction) {
      report('a kustomization uses it as a patch or as other input; compare the output of `kustomize build`');
    } else if (!isBundleChangeAnalysed(key, old, current)) {
      const isProjectFile = PROJECT_FILE.test(posix.basename(key));
      const whyLoose = isProjectFile
        ? undefined
        : 'it is no Kubernetes object, so it may be a patch, values or settings for a GitOps tool';
      const why = file.unread
        ? (whyUnreadFileMatters(key, currentRoutes) ?? whyUnreadFileMatters(key, oldRoutes))
        : whyLoose;
      if (why) report(why);
      else result.others.push(file.name);
    }
  }
  return result;
}
