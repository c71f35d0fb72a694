import type { Difference } from './objects/differences';
import type { Estate } from './objects/estate';
import type { Kind } from './objects/kind';
import type { Document, Manifest } from './objects/manifest';
import type { Ownership } from './objects/ownership';

/** An object of Git or of `existing`, and its live self, each with its estate. */
export interface Pair {
  readonly git: Estate;
  readonly wanted: Manifest;
  readonly estate: Estate;
  readonly live: Manifest;
}

/** How the live objects of some kinds are recognised and compared. What is left out is done in the usual way. */
export interface LiveKind {
  readonly kinds: readonly Kind[];
  /** Undefined for an object that nothing suggests to be a platform's. */
  ownership?(estate: Estate, manifest: Manifest): Ownership | undefined;
  /** The exports that hold such an object, in words, the narrowest first. One export is made by one command. */
  exportsHolding?(estate: Estate, manifest: Manifest): string[];
  /** Equal for two objects that give the same subject the same role in the same place. */
  grantKey?(estate: Estate, manifest: Manifest): string | undefined;
  /** For a kind that lives in a cloud, and may be exported from there: its name in that cloud, if it is known. */
  cloudName?(estate: Estate, manifest: Manifest): string | undefined;
  /** In place of comparing the content field by field. */
  contentDifferences?(pair: Pair): Difference[];
  /** What changes an answer although a comparison of the manifest's own fields would not find it. */
  accessDifferences?(pair: Pair): Difference[];
  /** The object without which this one would not exist. */
  causeOf?(estate: Estate, manifest: Manifest): Manifest | undefined;
  /** The roles whose rules a binding grants. */
  rolesBehind?(estate: Estate, binding: Manifest): Manifest[];
  /** A role without the rules that a controller copied into it from these others. */
  withoutCopiedRules?(role: Manifest, others: readonly Manifest[]): Document;
}

/** A managed resource of Git, and the object that it has made on another platform. */
export interface NativeMatch {
  readonly resource: Manifest;
  /** The exported resource, or Git's own where no export holds it. */
  readonly liveResource?: Manifest;
  /** The exported object that it made. */
  readonly native?: Manifest;
  /** That object or the exported resource, if one is not as Git says, with the fields as that platform names them. */
  readonly changed?: { readonly live: Manifest; readonly differences: Difference[] };
  /** Whether the exports would hold the object, and do not. */
  readonly isMissing: boolean;
}

/** What one platform knows of live objects, for `drift`, `init` and `import`. */
export interface LiveRules {
  readonly kinds: readonly LiveKind[];
  /** Whether the two values of a difference mean the same. */
  isEquivalent?(difference: Difference): boolean;
  /** The access in exports that has nothing to be compared with, a sentence for each cause. */
  notCompared?(git: Estate, live: Estate, exported: readonly Manifest[]): string[];
  /** The managed resource of an estate that makes or adopts this object. */
  resourceKeeping?(estate: Estate, native: Manifest): Manifest | undefined;
  /** @param inGit The exported objects that another manifest of Git describes. */
  matchNatives?(git: Estate, live: Estate, exported: readonly Manifest[], inGit: ReadonlySet<Manifest>): NativeMatch[];
}
