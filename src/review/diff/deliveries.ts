import { posix } from 'node:path';
import { exclusionOf } from '../../input/exclusions';
import { memoized, once } from '../../model/support/collections';
import { Estate } from '../../model/objects/estate';
import { valueAt } from '../../model/support/json';
import { Stage } from '../../model/objects/kind';
import { isChecked, Manifest } from '../../model/objects/manifest';
import { marksOn } from '../../platforms/common/marks';
import { SKIP_MARKS } from '../../platforms/common/skip-marks';
import { annotationsBearOnAccess, installationOf, labelsBearOnAccess } from '../../platforms/steering-metadata';
import { FileRoutes, Route } from './file-routes';
import { listAt, listedIn, patchesFor } from './kustomize-fields';
import { SideFiles } from './side-files';

/** What happens to one object on one route. Two objects with the same text give the same only if this is the same. */
interface Delivery {
  readonly root?: string;
  /** The namespace that the kustomizations on the route set. */
  readonly namespace?: string;
  /** Whether that namespace, or the lack of one, decides where the object lands or which service accounts it names. */
  readonly needsNamespace: boolean;
  /** For a file outside any root: its folder, since each folder may be applied to a namespace of its own. */
  readonly folder?: string;
  /** What the kustomizations on the route may change in the object, nearest first. */
  readonly rewrites: readonly Rewrite[];
}

export interface Rewrite {
  /** The name of the kustomization's file. */
  readonly file: string;
  readonly part: 'patches' | 'namespace' | 'name' | 'metadata';
  readonly value: unknown;
}

/** How the objects of one side are applied. It is worked out only for those that changed or moved. */
export class Deliveries {
  readonly routes: FileRoutes;

  readonly of = memoized((manifest: Manifest): Delivery[] => {
    const key = this.files.keyOf(manifest.document);
    return this.routes.of(key).map((route) => this.deliveryOn(route, manifest, key));
  });

  private readonly ignoreFiles = once(() =>
    ['.sourceignore', '.fleetignore', '.helmignore']
      .flatMap((name) => this.files.keysNamed(name))
      .map((key) => ({
        name: posix.basename(key),
        ignores: exclusionOf(this.files.tree.get(key)?.unread?.text.split(/\r?\n/) ?? [], posix.dirname(key)),
      })),
  );

  constructor(
    readonly files: SideFiles,
    private readonly estate: Estate,
  ) {
    this.routes = new FileRoutes(files);
  }

  /** The marks and ignore files that make some tool skip the object. */
  skippedBy(manifest: Manifest): string[] {
    const key = this.files.keyOf(manifest.document);
    const ignoring = this.ignoreFiles().filter(({ ignores }) => key !== undefined && ignores?.(key, false));
    const marks = marksOn(this.estate, manifest, SKIP_MARKS);
    return [...marks.map((mark) => mark.key), ...ignoring.map(({ name }) => name)];
  }

  private deliveryOn({ root, kustomizations }: Route, manifest: Manifest, key: string | undefined): Delivery {
    const rewrites = kustomizations.flatMap((each) => this.rewritesBy(each, manifest));
    const last = [...kustomizations].reverse().find((each) => this.files.kustomizationAt(each)?.namespace);
    if (last === undefined) {
      const needsNamespace = ['Role', 'RoleBinding'].includes(manifest.kind) && manifest.namespace === undefined;
      return {
        root,
        rewrites,
        needsNamespace,
        folder: root === undefined && key !== undefined ? posix.dirname(key) : undefined,
      };
    }
    const namespace = String(this.files.kustomizationAt(last)?.namespace);
    const isInNamespace = isChecked(manifest) ? manifest.type?.namespaced === true : manifest.namespace !== undefined;
    // `kustomize build` also renames a Namespace object to it.
    const written = manifest.kind === 'Namespace' ? manifest.name : isInNamespace && manifest.namespace;
    if (written && written !== namespace)
      rewrites.push({ file: this.nameOf(last), part: 'namespace', value: namespace });
    return {
      root,
      rewrites,
      namespace,
      needsNamespace: (isInNamespace && written !== namespace) || hasAccounts(manifest, namespace),
    };
  }

  private rewritesBy(key: string, manifest: Manifest): Rewrite[] {
    const { files } = this;
    const { namePrefix, nameSuffix, commonLabels, labels, commonAnnotations } = files.kustomizationAt(key) ?? {};
    const rewrites: Rewrite[] = [];
    const add = (part: Rewrite['part'], value: unknown): number =>
      rewrites.push({ file: this.nameOf(key), part, value });
    const unseen = listedIn(files, key, 'components').filter((folder) => files.keysAt(folder).length === 0);
    const patches = [...patchesFor(files, key, manifest.kind), ...unseen];
    if (patches.length > 0) add('patches', patches);
    // What names a role from outside the kustomization names it with the prefix.
    if ((namePrefix || nameSuffix) && isChecked(manifest) && manifest.type?.stage !== Stage.BINDINGS)
      add('name', [namePrefix, nameSuffix]);
    const pairs = Object.assign({}, commonLabels, ...[labels ?? []].flat().map((each) => valueAt(each, '/pairs')));
    if (labelsBearOnAccess(this.estate, manifest, Object.keys(pairs))) add('metadata', pairs);
    if (annotationsBearOnAccess(Object.keys(commonAnnotations ?? {}))) add('metadata', commonAnnotations);
    return rewrites;
  }

  private nameOf(key: string): string {
    return this.files.tree.get(key)?.name ?? key;
  }
}

/** Whether an object of the old side is applied wherever one of the new side is, and in the same way. */
export function isAppliedAlike(old: Deliveries, was: Manifest, current: Deliveries, is: Manifest): boolean {
  const [earlier, later] = [installationOf(was), installationOf(is)];
  if (earlier !== undefined && later !== undefined && earlier !== later) return false;
  const skippedNow = current.skippedBy(is);
  if (!old.skippedBy(was).every((mark) => skippedNow.includes(mark))) return false;

  const isSameRoot = (before: string | undefined, after: string | undefined): boolean => {
    // Rancher's objects in one folder do reach the cluster of another.
    if (before === after || was.destination !== is.destination) return true;
    // If the old root is gone and the new one is new, it was renamed.
    const remains = before !== undefined && current.routes.roots().has(before);
    const existed = after !== undefined && old.routes.roots().has(after);
    return !remains && !existed;
  };
  const textOf = ({ rewrites }: Delivery): string => JSON.stringify(rewrites.map(({ part, value }) => [part, value]));
  const coversNamespaces =
    was.kind === 'ClusterRoleBinding' && is.kind === 'RoleBinding' && !hasAccounts(is, is.namespace);
  const isAlike = (before: Delivery, after: Delivery): boolean =>
    isSameRoot(before.root, after.root) &&
    textOf(before) === textOf(after) &&
    (coversNamespaces || isSameNamespace(before, after));
  return current.of(is).every((after) => old.of(was).some((before) => isAlike(before, after)));
}

function isSameNamespace(before: Delivery, after: Delivery): boolean {
  if (!before.needsNamespace && !after.needsNamespace) return true;
  const isSameFolder = before.folder === after.folder || before.folder === undefined || after.folder === undefined;
  return before.namespace === after.namespace && isSameFolder;
}

/** Whether a binding names service accounts outside a namespace. kustomize may move them into it. */
function hasAccounts({ document }: Manifest, namespace: string | undefined): boolean {
  return listAt(document.json, 'subjects').some(
    (each) => valueAt(each, '/kind') === 'ServiceAccount' && valueAt(each, '/namespace') !== namespace,
  );
}
