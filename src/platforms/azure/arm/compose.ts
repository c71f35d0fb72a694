import type { CheckInfo } from '../../../model/findings/check';
import { groupBy } from '../../../model/support/collections';
import { quote } from '../../../model/support/text';
import { matchesPattern, toPattern } from './action-patterns';
import { coversActions, everythingBut, LISTS, overlaps, Permission, Plane, PLANES, uncoveredAction } from './actions';
import { knownActions } from './catalog';

export const INEXACT_COMPOSITION: CheckInfo = {
  id: 'azure-inexact-composition',
  effect: 'refused',
  summary: 'No single role definition grants exactly what the roles that it inherits grant together.',
  remedy: 'Assign the roles side by side, which Azure adds up exactly.',
};

export interface Composition {
  /** Never more than the blocks grant. */
  readonly permission: Permission;
  /** Why it grants less than they do. */
  readonly fault?: string;
}

/** One block that grants what any of `blocks` grants. Azure takes one block in a custom role, and no condition. */
export function compose(blocks: readonly Permission[]): Composition {
  const plain = blocks.filter(({ condition }) => !condition);
  const parts = PLANES.map((plane) => {
    const part = composePlane(plain, plane);
    const conditioned = uncoveredAction(plain, blocks, plane);
    return conditioned === undefined
      ? part
      : {
          ...part,
          fault: `${quote(conditioned)} is granted under a built-in condition, which a custom role cannot carry`,
        };
  });
  return { permission: { ...parts[0].permission, ...parts[1].permission }, fault: parts[0].fault ?? parts[1].fault };
}

/**
 * In one block, an exclusion cuts into what the other roles grant too. So it is kept whole only if no role grants any of
 * it, and otherwise narrowed to its own role's patterns and to the others' exclusions. The result is then proved equal.
 */
function composePlane(blocks: readonly Permission[], plane: Plane): Composition {
  const { granted, excluded } = LISTS[plane];
  const only = (patterns: readonly string[]): Permission[] => [{ [granted]: patterns }];
  const actions = withoutCovered(blocks.flatMap((block) => block[granted] ?? []));
  const exclusions = withoutRepeats(blocks.flatMap((block) => block[excluded] ?? []));
  const isUngranted = (pattern: string): boolean => coversActions([everythingBut([pattern], plane)], blocks, plane);
  const notGranted = [everythingBut(actions, plane)];
  const cuts = (pattern: string): boolean => !coversActions(notGranted, only([pattern]), plane);

  const pieces = exclusions.filter(cuts).flatMap((exclusion) => {
    if (isUngranted(exclusion)) return [exclusion];
    const narrowed = blocks.flatMap((block) => block[granted] ?? []).flatMap((each) => intersection(exclusion, each));
    const narrower = [exclusion, ...narrowed].flatMap((piece) =>
      exclusions.flatMap((each) => intersection(piece, each)),
    );
    return withoutRepeats([...narrowed, ...narrower]).filter((piece) => cuts(piece) && isUngranted(piece));
  });
  // Azure refuses an action that does not exist, so a literal that narrowing made up must be a known one.
  const written = new Set(
    [...exclusions, ...blocks.flatMap((block) => block[granted] ?? [])].map((each) => each.toLowerCase()),
  );
  const isReal = (piece: string): boolean =>
    piece.includes('*') || written.has(piece.toLowerCase()) || knownActions(plane).has(piece.toLowerCase());
  const kept = withoutCovered(pieces.filter(isReal));
  // No action has fewer than three segments, so these need no exclusion.
  const impossible = pieces.filter((piece) => !piece.includes('*') && piece.split('/').length < 3);

  const excess = uncoveredAction(blocks, [{ [granted]: actions, [excluded]: [...kept, ...impossible] }], plane);
  if (excess === undefined) return { permission: { [granted]: actions, [excluded]: kept } };
  return {
    permission: { [granted]: actions, [excluded]: exclusions },
    fault: `one definition cannot leave out ${quote(excess)} and keep all that the roles grant`,
  };
}

/** Patterns that together match exactly what two patterns of at most one `*` both match. */
function intersection(one: string, other: string): string[] {
  if (isWithin(one, other)) return [one];
  if (isWithin(other, one)) return [other];
  if (!one.includes('*') || !other.includes('*')) return [];
  const longer = (left: string, right: string): string => (left.length >= right.length ? left : right);
  const [[oneHead, oneTail], [otherHead, otherTail]] = [one.split('*'), other.split('*')];
  const [head, tail] = [longer(oneHead, otherHead), longer(oneTail, otherTail)];
  return [`${head}*${tail}`, ...overlaps(head, tail)].filter((each) => isWithin(each, one) && isWithin(each, other));
}

/** A pattern matches another's text, `*` and all, exactly when it matches all that the other does. */
function isWithin(inner: string, outer: string): boolean {
  return matchesPattern(toPattern(outer), inner.toLowerCase());
}

function withoutRepeats(patterns: readonly string[]): string[] {
  return [...groupBy(patterns, (pattern) => pattern.toLowerCase()).values()].map(([first]) => first);
}

function withoutCovered(patterns: readonly string[]): string[] {
  const distinct = withoutRepeats(patterns);
  const wildcards = distinct.filter((pattern) => pattern.includes('*')).map(toPattern);
  return distinct.filter(
    (pattern) => !wildcards.some((each) => each.text !== pattern && matchesPattern(each, pattern.toLowerCase())),
  );
}
