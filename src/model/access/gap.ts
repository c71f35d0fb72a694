import type { InertEntry } from '../config/config';
import type { Kind } from '../objects/kind';
import type { Manifest } from '../objects/manifest';

/** Why something is not analysed. */
export type GapCause =
  /** An object of a kind that is neither described nor inert. */
  | 'unknown-kind'
  /** A field of a described kind that is neither read nor inert. */
  | 'unread-fields'
  /** An object that makes roles or bindings, through a controller or a command. */
  | 'makes-access'
  /** An object that hands out an identity, or decides who someone is. */
  | 'identity'
  /** A field that decides where other objects take effect. */
  | 'target'
  /** A role or binding that is malformed, or holds a placeholder. */
  | 'unresolved'
  /** A value that another gap or a placeholder uses. */
  | 'used-value'
  /** One of several objects with the same name. */
  | 'variants'
  /** A kustomization that was not built. */
  | 'unbuilt'
  /** What a kustomization would fetch. */
  | 'remote'
  /** A file that a tool may read, and we do not. */
  | 'unread-file'
  /** A file of objects that its kustomization does not list. */
  | 'unlisted'
  /** A change in how an object reaches a cluster. */
  | 'delivery'
  /** An edit of the config that alters what answers mean. */
  | 'setting'
  /** An edit that may take effect later. */
  | 'latent';

/** Something that may bear on access, and is not analysed. */
export interface Gap {
  readonly cause: GapCause;
  /** A sentence for people. No code reads it. */
  readonly text: string;
  /** The entry of the config's `inert` that would close it, if one can. */
  readonly inertEntry?: Omit<InertEntry, 'reason'>;
}

/** What a platform or a reader of files says about one gap. */
export interface Unanalysed {
  readonly cause: GapCause;
  /** To follow the name of the object or file: "holds nested access objects". */
  readonly reason: string;
  /** The JSON that is not analysed. The gap changes when this does. By default it is the whole object. */
  readonly content?: unknown;
  /** Set if it is known to grant: the kinds through which it does. */
  readonly grantsThrough?: readonly Kind[];
  /** It grants only in the cluster that it is applied to. */
  readonly staysInCluster?: boolean;
  /** The changes that cannot widen access. By default, any can. */
  readonly harmless?: 'removal' | 'addition and removal';
}

/** A gap that is a whole file. */
export interface FileGap extends Unanalysed {
  /** The same on both sides of a comparison. */
  readonly path: string;
}

/** A gap in one estate. */
export interface InputGap extends Gap, Unanalysed {
  /** The object, or a stand-in for the file. */
  readonly manifest: Manifest;
  /** Equal for the same gap in two estates, however its content has changed. */
  readonly key: string;
}

/** A place in which a gap may grant anything to anyone. */
export interface GapReach {
  /** The name of the domain that the place belongs to. */
  readonly domain: string;
  readonly place: unknown;
}

export function gapsFrom(cause: GapCause, sentences: readonly string[]): Gap[] {
  return sentences.map((text) => ({ cause, text }));
}
