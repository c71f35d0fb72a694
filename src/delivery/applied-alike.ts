import { rootsOf } from '../model/objects/delivery';
import type { Estate } from '../model/objects/estate';
import type { Manifest } from '../model/objects/manifest';
import { hasPlaceholder } from '../model/support/text';
import { marksOn } from '../platforms/common/marks';
import { SKIP_MARKS } from '../platforms/common/skip-marks';
import { ROLE, ROLE_BINDING } from '../platforms/kubernetes/kinds';

/** An object, in some or all of the roots that hold it. */
export interface Applied {
  readonly manifest: Manifest;
  readonly roots?: readonly string[];
}

/** The marks and ignore files that make some tool skip the object. */
export function skippedBy(estate: Estate, manifest: Manifest): string[] {
  return [
    ...marksOn(estate, manifest, SKIP_MARKS).map(({ key }) => key),
    ...(manifest.document.delivery?.ignoredBy ?? []),
  ];
}

/** Tells whether an object of an old estate is applied wherever one of a new estate is. */
export class DeliveryComparison {
  constructor(
    private readonly before: Estate,
    private readonly after: Estate,
    private readonly oldRoots: ReadonlySet<string>,
    private readonly newRoots: ReadonlySet<string>,
  ) {}

  /**
   * The same text gives the same access if it reaches the same clusters and the same namespace, and if
   * no mark kept a tool from applying it before. Nothing else that we know of decides what an object does.
   */
  isAppliedAlike(was: Applied, is: Applied): boolean {
    return (
      this.reachesSameClusters(was, is) &&
      isSameNamespace(was.manifest, is.manifest) &&
      skippedBy(this.before, was.manifest).every((mark) => skippedBy(this.after, is.manifest).includes(mark))
    );
  }

  reachesSameClusters(was: Applied, is: Applied): boolean {
    const [held, wanted] = [was, is].map(({ manifest, roots }) => roots ?? rootsOf(manifest));
    if (wanted.every((root) => held.includes(root))) return true;
    // Rancher's objects in one folder do reach the cluster of another, and the table has their places.
    if (was.manifest.destination !== is.manifest.destination) return true;
    if ([was, is].every(({ manifest }) => hasKnownCluster(manifest))) return true;
    // If an old root is gone and a new one appears, it was renamed.
    const gone = held.filter((root) => !this.newRoots.has(root));
    const others = wanted.filter((root) => !held.includes(root));
    return others.length <= gone.length && others.every((root) => !this.oldRoots.has(root));
  }
}

function hasKnownCluster({ document: { delivery } }: Manifest): boolean {
  return delivery?.cluster !== undefined && !hasPlaceholder(delivery.cluster);
}

/** A tool gives an object without a namespace its own, and that may differ from one plain folder to the next. */
function isSameNamespace(was: Manifest, is: Manifest): boolean {
  const folders = [was, is].map((manifest) => {
    const needsOne = (manifest.type === ROLE || manifest.type === ROLE_BINDING) && manifest.namespace === undefined;
    return needsOne && rootsOf(manifest)[0] === '' ? manifest.document.delivery?.folder : undefined;
  });
  return folders.includes(undefined) || folders[0] === folders[1];
}
