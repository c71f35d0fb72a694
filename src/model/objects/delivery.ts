import type { Manifest } from './manifest';

/** How the objects of a file reach a cluster, as far as other files tell. */
export interface Delivery {
  /**
   * The folders that a tool applies as a whole, and that each hold the object. Each may reach a cluster of its own. The
   * paths are the same on both sides of a comparison. Files that nothing marks share the root ''.
   */
  readonly roots: readonly string[];
  /** The folder of its file, in the same form. */
  readonly folder: string;
  /** The cluster that the config or a GitOps object sends it to. It is a placeholder where that is another, unknown one. */
  readonly cluster?: string;
  /** What kustomize made of it: `unbuilt` if kustomize should have run and did not. */
  readonly form: 'written' | 'published' | 'built' | 'unbuilt';
  /** The names of the ignore files that make some tool skip it. */
  readonly ignoredBy: readonly string[];
}

const UNMARKED: readonly string[] = [''];

export function rootsOf({ document }: Manifest): readonly string[] {
  return document.delivery?.roots ?? UNMARKED;
}

export function sharedRoots(one: Manifest, other: Manifest): string[] {
  return rootsOf(one).filter((root) => rootsOf(other).includes(root));
}

/** Whether two copies of one object are applied to one cluster. Overlays are alternatives, and published folders are not. */
export function areAppliedTogether(one: Manifest, other: Manifest): boolean {
  const arePublished = [one, other].every(({ document }) => document.delivery?.form === 'published');
  return arePublished || sharedRoots(one, other).length > 0;
}
