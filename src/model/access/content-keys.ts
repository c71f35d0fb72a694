import { getOrAdd, groupBy, memoized } from '../support/collections';
import type { AnyDomain, SubjectKeys } from './domain';
import type { Grant, Right } from './grant';
import type { BoundRole, Row } from './row';

/** Keys that are equal for parts of the access table that say the same, in any estate. Keys of two instances do not compare. */
export class ContentKeys {
  private readonly numbers = new Map<string, number>();

  constructor(
    private readonly domain: AnyDomain,
    private readonly subjectKeys: SubjectKeys,
  ) {}

  private readonly ofEachRight = memoized((rights: readonly Right[]): number[] =>
    rights.map((right) => this.numberOf(this.domain.rightKey(right) + (right.doubt?.key ?? ''))),
  );

  readonly ofRights = memoized((rights: readonly Right[]): number => this.numberOf(this.ofEachRight(rights).join()));

  /** For a role and another: whether the other has every right of each part, in the same place. */
  readonly partsRepeated = memoized(({ outline }: BoundRole) =>
    memoized((other: BoundRole): boolean[] => {
      const byPlace = groupBy(other.outline, ({ place }) => this.domain.placeKey(place));
      return outline.map(({ place, rights }) => {
        const peers = byPlace.get(this.domain.placeKey(place)) ?? [];
        return peers.some((peer) => this.includesAll(peer.rights, rights));
      });
    }),
  );

  private readonly ofSubject = memoized((key: string | undefined): number => this.numberOf(`subject ${key}`));
  private readonly ofTarget = memoized((target: unknown): number =>
    this.numberOf(`target ${this.domain.targetKey(target)}`),
  );

  /** All that a row says beside its role. With equal parts of the role, it gives equal grants. */
  ofHolding({ subject, target, expires }: Row): string {
    return `${this.ofSubject(this.subjectKeys(subject))} ${this.ofTarget(target)} ${expires ?? ''}`;
  }

  ofGrant(grant: Grant): string {
    return `${this.subjectKeys(grant.subject)}\0${this.ofRights(grant.rights)} ${this.domain.placeKey(grant.place)}\0${grant.row.expires}`;
  }

  private includesAll(held: readonly Right[], wanted: readonly Right[]): boolean {
    const numbers = new Set(this.ofEachRight(held));
    return this.ofEachRight(wanted).every((number) => numbers.has(number));
  }

  /** Numbers keep the keys short, as inherited rules recur in many lists. */
  private numberOf(content: string): number {
    return getOrAdd(this.numbers, content, () => this.numbers.size);
  }
}
