import type { AnyDomain } from '../../model/access/domain';
import type { Doubt } from '../../model/access/doubt';
import type { Right } from '../../model/access/grant';
import type { BoundRole, Row } from '../../model/access/row';
import type { Estate } from '../../model/objects/estate';
import { compareText, getOrAdd, groupBy, memoized, unique } from '../../model/support/collections';

/** What a role gives in one kind of place. */
export interface RolePart {
  /** Empty for the place that the role is bound to. */
  readonly where: string;
  readonly rules: readonly string[];
}

/** A bound role, with its effective rules. */
export interface RecordedRole {
  readonly title: string;
  /** Where one name stands for different rules: the clusters or places in which it stands for these. */
  readonly boundIn: readonly string[];
  readonly parts: readonly RolePart[];
}

/** These doubts are about a binding, so its line shows them. */
const ABOUT_BINDING: readonly Doubt['cause'][] = ['condition', 'will-not-apply', 'unknown-place'];

/** The doubt that a binding puts all the rights of its role in. */
export function doubtOfBinding({ outline }: BoundRole): Doubt | undefined {
  const rights = outline[0]?.rights ?? [];
  const doubt = rights[0]?.doubt;
  const isShared = rights.every((right) => right.doubt?.cause === doubt?.cause);
  return doubt && isShared && ABOUT_BINDING.includes(doubt.cause) ? doubt : undefined;
}

/** Whether the rights are written in the binding itself, as in an access policy, so that there is no role to look up. */
export function hasOwnRights({ role, binding, subject }: Row): boolean {
  const [{ rights = [] } = {}] = role.outline;
  return subject.kind !== 'default' && rights.length > 0 && rights.every(({ holder }) => holder === binding);
}

interface Content {
  readonly title: string;
  readonly parts: readonly RolePart[];
  readonly key: string;
}

/** The roles that some rows bind. Each is worked out once, however many rows bind it. */
export class BoundRoles {
  readonly all: RecordedRole[] = [];
  /** For the rows of a place in which one name stands for different rules: the number of theirs. */
  readonly variants = new Map<Row, number>();
  private readonly contents = new Map<BoundRole, Content>();
  private readonly linesOf = memoized((rights: readonly Right[]) => this.domain.listRights(rights));

  constructor(
    private readonly estate: Estate,
    private readonly domain: AnyDomain,
    rows: readonly Row[],
  ) {
    const shared = rows.filter((row) => !hasOwnRights(row));
    for (const alike of groupBy(shared, (row) => this.contentOf(row).title).values()) this.addVariants(alike);
  }

  /** The rules of the role of a row, in all places. */
  rulesOf(row: Row): string[] {
    return this.contentOf(row).parts.flatMap(({ rules }) => rules);
  }

  private addVariants(rows: readonly Row[]): void {
    const { estate, domain } = this;
    const keyOf = (row: Row): string => this.contentOf(row).key;
    const variants = [...groupBy(rows, keyOf)].sort(([left], [right]) => compareText(left, right));
    if (variants.length === 1) {
      this.all.push({ ...this.contentOf(rows[0]), boundIn: [] });
      return;
    }
    const mixedAmong = (nameOf: (row: Row) => string): Set<string> => {
      const mixed = [...groupBy(rows, nameOf)].filter(([, own]) => unique(own.map(keyOf)).length > 1);
      return new Set(mixed.map(([name]) => name));
    };
    const placeOf = ({ target }: Row): string => domain.describePlace(estate, target);
    const areaOf = (row: Row): string => domain.areaOf(estate, row.target) ?? placeOf(row);
    const [mixedAreas, mixedPlaces] = [mixedAmong(areaOf), mixedAmong(placeOf)];
    variants.forEach(([, own], index) => {
      const content = this.contentOf(own[0]);
      const boundIn = unique(own.map((row) => (mixedAreas.has(areaOf(row)) ? placeOf(row) : areaOf(row))));
      this.all.push({
        ...content,
        title: `${content.title}, variant ${index + 1}`,
        boundIn: boundIn.sort(compareText),
      });
      for (const row of own) if (mixedPlaces.has(placeOf(row))) this.variants.set(row, index + 1);
    });
  }

  private contentOf({ role, target }: Row): Content {
    return getOrAdd(this.contents, role, () => {
      const { estate, domain } = this;
      const placed = role.at(target);
      const hasOwnPlaces = placed === role.outline;
      const whereOf = (index: number): string => {
        const { place, how } = placed[index];
        if (hasOwnPlaces) return domain.describePlace(estate, place);
        return how ? `${domain.describeKindOfPlace(place)}, as ${how.text}` : '';
      };
      // Every member gets the other parts, and nobody can revoke them.
      const revocable = [...role.outline.keys()].filter((index) => !role.outline[index].isMembership);
      const shownOnLine = doubtOfBinding(role)?.cause;
      const parts = [...groupBy(revocable, whereOf)]
        .map(([where, indexes]) => {
          const lists = indexes.map((index) => role.outline[index].rights);
          return { where, rules: this.ruleLines(lists.length === 1 ? lists[0] : lists.flat(), shownOnLine) };
        })
        .filter(({ rules }) => rules.length > 0)
        .sort((left, right) => compareText(left.where, right.where));
      const name = domain.nameOfRole(estate, role.label);
      const title = hasOwnPlaces ? name : `${name}, bound to ${domain.describeKindOfPlace(target)}`;
      return { title, parts, key: JSON.stringify(parts) };
    });
  }

  private ruleLines(rights: readonly Right[], shownOnLine: Doubt['cause'] | undefined): string[] {
    const { domain } = this;
    if (rights.every((right) => !right.doubt && domain.isUsable(right))) return this.linesOf(rights);
    // The text of a doubt may name a file. Its key does not.
    const doubtOf = ({ doubt }: Right): string =>
      doubt && doubt.cause !== shownOnLine ? doubt.key.replace(/\0+/g, ' ').trim() : '';
    return [...groupBy(rights.filter(domain.isUsable), doubtOf)]
      .sort(([left], [right]) => compareText(left, right))
      .flatMap(([doubt, own]) =>
        domain.listRights(own).map((line) => (doubt ? `not known (${doubt}), at most ${line}` : line)),
      );
  }
}
