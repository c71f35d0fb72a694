import type { Check } from '../../model/findings/check';
import { groupBy, once } from '../../model/support/collections';
import { derived, Estate } from '../../model/objects/estate';
import { pointer, valueAt } from '../../model/support/json';
import { isCheckedKind, Kind, Stage } from '../../model/objects/kind';
import { isChecked, labelOf, Manifest } from '../../model/objects/manifest';
import { namesAccessKind } from './embedded-objects';

/** The fields of a kustomization that list patches: sigs.k8s.io/kustomize, api/types/kustomization.go. */
const PATCH_LISTS = ['patches', 'patchesStrategicMerge', 'patchesJson6902'];

const RESOURCE_LISTS = ['resources', 'bases', 'components'];

interface Patch {
  readonly kustomization: Manifest;
  readonly field: string;
  /** As written: a path, the text of a patch, or a map with either. */
  readonly entry: unknown;
  /** The file that holds it, as its documents name it. */
  readonly file?: string;
}

export function folderOf(file: string): string {
  return file.replace(/[^/\\]*$/, '');
}

/** The same for two spellings of one path. */
function normalized(path: string): string {
  const segments: string[] = [];
  for (const segment of path.split(/[/\\]/)) {
    if (segment === '..' && (segments.at(-1) ?? '..') !== '..') segments.pop();
    else if (segment !== '.' && segment !== '') segments.push(segment);
  }
  return segments.join('/');
}

const kustomizationsOf = derived((estate) =>
  estate.undescribed.filter(
    ({ isManaged, document }) => isManaged && /(^|[/\\:])kustomization\.ya?ml$/.test(document.file ?? ''),
  ),
);

const patchesOf = derived((estate): Patch[] => {
  const kustomizations = kustomizationsOf(estate);
  if (kustomizations.length === 0) return [];
  const files = new Set(estate.manifests.map(({ document }) => document.file ?? ''));
  const byPath = new Map([...files].map((file) => [normalized(file), file]));
  return kustomizations.flatMap((kustomization) =>
    PATCH_LISTS.flatMap((list) =>
      [valueAt(kustomization.body, pointer(list)) ?? []].flat().map((entry, index) => {
        const path = valueAt(entry, '/path') ?? entry;
        const folder = folderOf(kustomization.document.file ?? '');
        const file = typeof path === 'string' ? byPath.get(normalized(folder + path)) : undefined;
        return { kustomization, field: pointer(list, index), entry, file };
      }),
    ),
  );
});

/** The files that a kustomization of the input applies as patches. */
export const patchFilesOf = derived((estate) => new Set(patchesOf(estate).flatMap(({ file }) => file ?? [])));

function patchesAccess(estate: Estate, kinds: readonly Kind[]): Patch[] {
  const patches = patchesOf(estate);
  if (patches.length === 0) return [];
  const filesWithAccess = new Set(estate.manifests.filter(isChecked).map(({ document }) => document.file));
  return patches.filter(({ entry, file }) => {
    const text = valueAt(entry, '/patch') ?? entry;
    return (
      (file !== undefined && filesWithAccess.has(file)) ||
      kinds.some(({ kind }) => kind === valueAt(entry, '/target/kind')) ||
      (typeof text === 'string' && namesAccessKind(text, kinds))
    );
  });
}

/** Makes a function that gives the objects that a kustomization lists, directly or through other kustomizations. */
function listerOf(estate: Estate): (kustomization: Manifest) => Manifest[] {
  const pathOf = ({ document }: Manifest): string => normalized(document.file ?? '');
  const folderPathOf = ({ document }: Manifest): string => normalized(folderOf(document.file ?? ''));
  const byFile = once(() =>
    groupBy(
      estate.manifests.filter(({ isManaged, origin }) => isManaged && !origin),
      pathOf,
    ),
  );
  const byFolder = once(() => groupBy(kustomizationsOf(estate), folderPathOf));
  return (top) => {
    const objects: Manifest[] = [];
    const kustomizations = new Set([top]);
    for (const { body, document } of kustomizations) {
      for (const entry of RESOURCE_LISTS.flatMap((list) => valueAt(body, pointer(list)) ?? [])) {
        const path = normalized(folderOf(document.file ?? '') + String(entry));
        for (const object of byFile().get(path) ?? []) objects.push(object);
        for (const inner of byFolder().get(path) ?? []) kustomizations.add(inner);
      }
    }
    return objects;
  };
}

/** kustomize also moves the account `default` in a binding's subjects: api/filters/namespace/namespace.go. */
function isMovedTo(namespace: unknown, manifest: Manifest): boolean {
  if (manifest.kind === 'Namespace') return manifest.name !== namespace;
  if ((isChecked(manifest) && manifest.type?.namespaced) || manifest.kind === 'ServiceAccount') {
    if (manifest.namespace !== namespace) return true;
  }
  const isElsewhere = (subject: unknown): boolean =>
    valueAt(subject, '/name') === 'default' && valueAt(subject, '/namespace') !== namespace;
  return [valueAt(manifest.body, '/subjects')].flat().some(isElsewhere);
}

/** The name of a binding decides nothing, and kustomize keeps that of a Namespace. */
function isNamedByOthers({ type, kind }: Manifest): boolean {
  return type && isCheckedKind(type) ? type.stage !== Stage.BINDINGS : kind === 'ServiceAccount';
}

/** The settings that put access objects in another namespace, or give them other names. */
function rewritesOf(estate: Estate): { kustomization: Manifest; key: string; object: Manifest }[] {
  const listedBy = listerOf(estate);
  return kustomizationsOf(estate).flatMap((kustomization) =>
    ['namespace', 'namePrefix', 'nameSuffix'].flatMap((key) => {
      const value = valueAt(kustomization.body, pointer(key));
      if (!value) return [];
      const object = listedBy(kustomization).find((each) =>
        key === 'namespace' ? isMovedTo(value, each) : isNamedByOthers(each),
      );
      return object ? [{ kustomization, key, object }] : [];
    }),
  );
}

export function patchCheck(kinds: readonly Kind[]): Check {
  return {
    id: 'kustomize-patch',
    effect: 'unanalysed',
    summary: 'A kustomization patches, moves or renames access objects, and that is not applied here.',
    remedy: 'Render it first: `kustomize build FOLDER | cdk8s-rbac check -`.',
    judgesUnknownFields: true,
    run(estate, report) {
      for (const { kustomization, field } of patchesAccess(estate, kinds)) {
        const message =
          'this patch of access objects is not applied here; render it, and use the output of `kustomize build`';
        report(kustomization, field, message);
      }
      for (const { kustomization, key, object } of rewritesOf(estate)) {
        const problem = `this ${key} would change ${labelOf(object)}, and is not applied here`;
        report(kustomization, pointer(key), `${problem}; render it, and use the output of \`kustomize build\``);
      }
    },
  };
}
