import { getOrAdd, groupBy, memoized, once, unique } from '../support/collections';
import type { Domain, SubjectKeys } from './domain';
import { Estate } from '../objects/estate';
import type { Grant, Right, Subject } from './grant';
import { OverlapIndex } from './overlap-index';
import { ClusterFilter, RoleIndex } from './role-index';
import { expandRow, Row } from './row';

/** All access in an estate. Every question, diff, guardrail, risk and report reads this. */
export interface AccessTable {
  readonly estate: Estate;
  /** One part for each domain. */
  readonly parts: readonly Access[];
  in<P, R extends Right, Q>(domain: Domain<P, R, Q>): Access<P, R, Q>;
}

/** The rows of one estate in one domain. */
export interface Rows<P, R extends Right> {
  /** All but the stock rows. */
  readonly listed: readonly Row<P, R>[];
  stockOf(subject: Subject, place: P): readonly Row<P, R>[];
}

/** Up to this many grants of one subject in one place, an index costs more than it saves. */
const SHORT_LIST = 16;

/** One domain's part of the access table, with its indexes. A row is expanded into grants only when they are needed. */
export class Access<P = unknown, R extends Right = Right, Q = object> {
  /** All but the stock rows. */
  readonly rows: readonly Row<P, R>[];
  readonly grantsOf = memoized((row: Row<P, R>): readonly Grant<P, R>[] => expandRow(row));
  readonly rowsBySubject = once(() => groupBy(this.rows, ({ subject }) => this.keyOf(subject)));
  readonly unidentifiedRows = once(() => this.rows.filter(({ subject }) => subject.isSymbolic || subject.principal));
  private readonly stockSubjects = once(() => groupBy(this.domain.stockSubjects(this.estate), this.keyOf));
  private readonly grantsByPlace = memoized((key: string) => this.byPlace(this.grantsToKey(key)));
  private readonly stockByPlace = memoized((rows: readonly Row<P, R>[]) => this.byPlace(rows.flatMap(this.grantsOf)));
  private readonly overlapIndexes = new Map<readonly Grant<P, R>[], OverlapIndex<P, R>>();
  readonly byRole = once(() => new RoleIndex(this.rows, this.grantsOf));
  private readonly keysWithGroups = memoized((subject: Subject) =>
    this.keysOf([subject, ...this.domain.impliedGroups(subject)]),
  );

  constructor(
    readonly estate: Estate,
    readonly domain: Domain<P, R, Q>,
    private readonly all: Rows<P, R>,
    readonly keyOf: SubjectKeys = domain.subjectKeys([estate]),
  ) {
    this.rows = all.listed;
  }

  /** The same rows, with subjects told apart in another way. */
  keyedBy(keyOf: SubjectKeys): Access<P, R, Q> {
    return new Access(this.estate, this.domain, this.all, keyOf);
  }

  stockRowsAt(place: P): readonly Row<P, R>[] {
    return this.domain.stockSubjects(this.estate).flatMap((subject) => this.all.stockOf(subject, place));
  }

  /**
   * The grants whose rights pass a test in their role's outline, in the order of the input. Each role is tested once,
   * and the rows of a role that fails are never expanded.
   */
  grantsOfRoles(test: (rights: readonly R[]) => boolean, within?: ClusterFilter<P>): Grant<P, R>[] {
    return this.byRole().grants(test, within);
  }

  /** The grants that name any of these subjects, without the stock ones. */
  ownGrants(subjects: readonly Subject[]): Grant<P, R>[] {
    return this.keysOf(subjects).flatMap((key) => this.grantsToKey(key));
  }

  /** The grants that name any of these subjects, with the stock ones that can apply at `place`. */
  grantsTo(subjects: readonly Subject[], place: P): Grant<P, R>[] {
    return this.keysOf(subjects).flatMap((key) => [...this.grantsToKey(key), ...this.stockGrantsTo(key, place)]);
  }

  /** The rows for someone unidentified who could be one of these subjects. */
  possibleRowsFor(subjects: readonly Subject[]): Row<P, R>[] {
    const keys = this.keysOf(subjects);
    return this.unidentifiedRows().filter(
      ({ subject }) =>
        subjects.some((each) => this.domain.couldBe(subject, each)) && !keys.includes(this.keyOf(subject) ?? ''),
    );
  }

  /**
   * The grants that certainly apply to a subject throughout a place, through its implied groups too.
   * @param about If given, grants that allow nothing of these rights may be left out.
   */
  grantsThroughout(subject: Subject, place: P, about?: readonly R[]): Grant<P, R>[] {
    const places = this.domain.enclosingKeys(this.estate, place);
    const grants: Grant<P, R>[] = [];
    const add = (byPlace: ReadonlyMap<string, readonly Grant<P, R>[]>): void => {
      if (byPlace.size === 0) return;
      for (const key of places) for (const grant of this.narrowed(byPlace.get(key) ?? [], about)) grants.push(grant);
    };
    for (const key of this.keysWithGroups(subject)) {
      add(this.grantsByPlace(key));
      for (const rows of this.stockListsOf(key, place)) add(this.stockByPlace(rows));
    }
    return grants;
  }

  private narrowed(grants: readonly Grant<P, R>[], about?: readonly R[]): readonly Grant<P, R>[] {
    const { aspectsOf } = this.domain;
    if (!about || !aspectsOf || grants.length <= SHORT_LIST) return grants;
    return getOrAdd(this.overlapIndexes, grants, () => new OverlapIndex(grants, aspectsOf)).mayOverlap(about);
  }

  private byPlace(grants: readonly Grant<P, R>[]): ReadonlyMap<string, readonly Grant<P, R>[]> {
    return groupBy(grants, ({ place }) => this.domain.placeKey(place));
  }

  private keysOf(subjects: readonly Subject[]): string[] {
    return unique(subjects.flatMap((subject) => this.keyOf(subject) ?? []));
  }

  private grantsToKey(key: string): Grant<P, R>[] {
    return (this.rowsBySubject().get(key) ?? []).flatMap(this.grantsOf);
  }

  private stockGrantsTo(key: string, place: P): Grant<P, R>[] {
    return this.stockListsOf(key, place).flat().flatMap(this.grantsOf);
  }

  private stockListsOf(key: string, place: P): (readonly Row<P, R>[])[] {
    return (this.stockSubjects().get(key) ?? []).map((subject) => this.all.stockOf(subject, place));
  }
}
