import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isJsonObject, JsonObject, walk } from '../../model/support/json';
import { isWorkloadKind } from '../../platforms/unanalysed-objects';
import { HELM_ORDER_ANNOTATIONS } from './fleet-files';
import { SideFiles } from './side-files';

/** Fields that cannot alter a role or a binding. */
const HARMLESS = ['apiVersion', 'kind', 'metadata', 'images', 'replicas', 'sortOptions', 'buildMetadata'];
const PATCH_LISTS = ['patches', 'patchesJson6902', 'patchesStrategicMerge'];
/** Fields that can set any field of any object. */
const TRANSFORMERS = ['replacements', 'transformers', 'vars'];

/** Fields whose text is no path, even if a folder has the same name. */
const NO_PATHS = ['name', 'namespace', 'releaseName', 'target', 'source', 'targets', 'literals', 'options'];

export function listAt(kustomization: JsonObject | undefined, field: string): unknown[] {
  return [kustomization?.[field] ?? []].flat();
}

/** The keys of the files and folders that a kustomization lists in one field. */
export function listedIn(files: SideFiles, key: string, field = 'resources'): string[] {
  const folder = posix.dirname(key);
  return listAt(files.kustomizationAt(key), field).map((each) => posix.join(folder, String(each)).replace(/\/$/, ''));
}

/** The keys of the files that any text in a part of a kustomization names. Generators write `key=path`. */
export function filesNamedIn(files: SideFiles, key: string, part: unknown): string[] {
  const keys: string[] = [];
  walk(part, (value, path) => {
    if (typeof value === 'string' && /\w/.test(value) && !path.some((field) => NO_PATHS.includes(field)))
      keys.push(...files.keysAt(posix.join(posix.dirname(key), value.slice(value.indexOf('=') + 1))));
  });
  return keys;
}

/** The kinds that a patch applies to. An item is undefined where that is not known. */
function kindsPatchedBy(files: SideFiles, key: string, patch: unknown): (string | undefined)[] {
  const { target, path, patch: text } = isJsonObject(patch) ? patch : { target: undefined, path: patch, patch };
  const literal = (kind: unknown): string | undefined =>
    typeof kind === 'string' && /^\w+$/.test(kind) ? kind : undefined;
  const inFile = typeof path === 'string' ? files.contentOf(posix.join(posix.dirname(key), path)) : undefined;
  // A patch can turn an object into one of another kind, and an escape in its text could hide that.
  const content = JSON.stringify(
    [patch, inFile?.map(({ json }) => json)].map((each) =>
      isJsonObject(each) ? { ...each, target: undefined } : each,
    ),
  );
  const mayChangeKind =
    /allowKindChange|\\\\[xuU\\]/.test(content) || (/\bop\b/.test(content) && /kind|apiVersion/.test(content));
  if (mayChangeKind || (isJsonObject(patch) && path !== undefined && !inFile)) return [undefined];
  if (isJsonObject(target)) return [literal(target.kind)];
  if (inFile?.length) return inFile.map(({ json }) => literal(json.kind));
  const inText = [...String(text).matchAll(/^kind: *["']?(\w+)/gm)].map(([, kind]) => kind);
  return inText.length > 0 ? inText : [undefined];
}

/** The fields of a kustomization, beside `resources`, that may bear on access. */
export function otherFields(files: SideFiles, key: string): JsonObject {
  const kustomization = files.kustomizationAt(key) ?? {};
  const fields: JsonObject = {};
  const patchesWorkloads = (patch: unknown): boolean =>
    kindsPatchedBy(files, key, patch).every((kind) => isWorkloadKind(kind ?? ''));
  for (const [field, value] of Object.entries(kustomization)) {
    if (field === 'resources' || HARMLESS.includes(field)) continue;
    if (field === 'commonAnnotations' && isDeepStrictEqual(value, HELM_ORDER_ANNOTATIONS)) continue;
    const patches =
      PATCH_LISTS.includes(field) && listAt(kustomization, field).filter((each) => !patchesWorkloads(each));
    if (!patches || patches.length > 0) fields[field] = patches || value;
  }
  return fields;
}

/** The patches and transformers of a kustomization that may rewrite objects of a kind. */
export function patchesFor(files: SideFiles, key: string, kind: string): unknown[] {
  const kustomization = files.kustomizationAt(key);
  const patches = PATCH_LISTS.flatMap((field) => listAt(kustomization, field));
  return [
    ...patches.filter((patch) => kindsPatchedBy(files, key, patch).some((each) => (each ?? kind) === kind)),
    ...TRANSFORMERS.flatMap((field) => listAt(kustomization, field)),
  ];
}

/** The text of what may copy values from one object to another. */
export function transformersText(files: SideFiles, key: string): string {
  const transformers = TRANSFORMERS.flatMap((field) => listAt(files.kustomizationAt(key), field));
  const inFiles = filesNamedIn(files, key, transformers).flatMap((each) => files.contentOf(each) ?? []);
  return JSON.stringify([transformers, inFiles.map(({ json }) => json)]);
}

/** The files that tell kustomize what to do, as opposed to the objects that it builds. */
export function instructionFiles(files: SideFiles): Set<string> {
  const keys = files.kustomizations().flatMap((key) => {
    const { bases, components, namespace, namePrefix, nameSuffix, commonLabels, labels, ...rest } = otherFields(
      files,
      key,
    );
    return filesNamedIn(files, key, rest);
  });
  return new Set(keys);
}
