import { keyOf, Manifest, written } from '../objects/manifest';

/** Why something cannot be resolved from the input. */
export type DoubtCause =
  | 'missing-role'
  | 'unknown-rules'
  | 'inheritance-cycle'
  | 'malformed'
  | 'placeholder'
  | 'will-not-apply'
  | 'condition'
  | 'unknown-place'
  | 'unknown-subject'
  | 'not-analysed';

/** Something that an answer depends on, and that the input does not tell. */
export interface Doubt {
  readonly cause: DoubtCause;
  /** Equal for the same doubt in two estates, wherever their files are and however the text is worded. */
  readonly key: string;
  /** A clause for people. No code reads it. */
  readonly text: string;
}

/** @param about The object that is in doubt, or a key for what is. */
export function doubtOf(cause: DoubtCause, about: Manifest | string, text: string): Doubt {
  const subject = typeof about === 'string' ? about : keyOf(written(about).manifest);
  return { cause, key: `${cause} ${subject}`, text };
}

export const DEPENDS_ON_CONDITION: Doubt = doubtOf('condition', '', 'it depends on a condition');

/** The first item that is not in doubt, or else the first. */
export function mostCertain<T extends { readonly doubt?: Doubt }>(items: readonly T[]): T | undefined {
  return items.find(({ doubt }) => doubt === undefined) ?? items[0];
}

/** A field of a derived object whose value the input does not tell. */
export interface UnknownValue {
  readonly field: string;
  /** The object that the value belongs to. Unknown values of two objects may differ. */
  readonly owner?: string;
}

/** Derived objects are JSON, so an unknown value is written as a placeholder, which every check takes as unknown. */
export function placeholderFor({ field, owner }: UnknownValue): string {
  return owner === undefined ? `\${${field}}` : `\${${field} of ${owner}}`;
}
