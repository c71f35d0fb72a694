import { getOrAdd, groupBy } from '../../model/collections';
import { derived, Estate } from '../../model/estate';
import type { Grant, Right, Subject } from '../../model/grant';
import { PROGRESS } from '../../model/progress';
import type { Domain } from './domain';
import { withDoubts } from './doubts';
import { UserNames, userNamesIn } from './subjects';

const grantLists = derived(() => new Map<unknown, unknown>());
const indexes = derived(() => new Map<unknown, unknown>());

/** Every grant of an estate in one domain, those of `existing` manifests included. */
export function grantsOf<P, R extends Right, Q>(estate: Estate, domain: Domain<P, R, Q>): readonly Grant<P, R>[] {
  PROGRESS.publish('Resolving grants');
  return getOrAdd(grantLists(estate), domain, () => withDoubts(estate, domain.grants(estate))) as Grant<P, R>[];
}

export function accessOf<P, R extends Right, Q>(estate: Estate, domain: Domain<P, R, Q>): Access<P, R, Q> {
  return getOrAdd(indexes(estate), domain, () => new Access(estate, domain, userNamesIn([estate]))) as Access<P, R, Q>;
}

/** The grants of one estate in one domain, by subject. */
export class Access<P, R extends Right, Q> {
  readonly grants: readonly Grant<P, R>[];
  readonly bySubject: ReadonlyMap<string | undefined, readonly Grant<P, R>[]>;
  private readonly byPlace = new Map<string | undefined, Map<string, Grant<P, R>[]>>();
  private readonly ambient = new Map<unknown, Map<string | undefined, Grant<P, R>[]>>();
  private readonly symbolic: readonly (readonly Grant<P, R>[])[];

  constructor(
    readonly estate: Estate,
    readonly domain: Domain<P, R, Q>,
    private readonly userNames: UserNames,
  ) {
    this.grants = grantsOf(estate, domain);
    this.bySubject = groupBy(this.grants, ({ subject }) => this.keyOf(subject));
    this.symbolic = [...this.bySubject.values()].filter(([{ subject }]) => subject.isSymbolic);
  }

  /** Equal for a Rancher user whether named by user name or by principal. */
  keyOf(subject: Subject): string | undefined {
    const userName =
      subject.kind === 'user' && this.domain.name === 'kubernetes' ? this.userNames.get(subject.name) : undefined;
    return this.domain.subjectKey(userName ? { kind: 'user', name: userName } : subject);
  }

  /** The grants that name any of these subjects, those that a fresh cluster has at `place` included. */
  grantsTo(subjects: readonly Subject[], place: P): Grant<P, R>[] {
    return this.keysOf(subjects).flatMap((key) => [...(this.bySubject.get(key) ?? []), ...this.ambientTo(key, place)]);
  }

  /** The grants to someone unidentified who could be one of these subjects. */
  possibleGrantsTo(subjects: readonly Subject[]): Grant<P, R>[] {
    const keys = this.keysOf(subjects);
    return this.symbolic
      .filter(
        ([{ subject }]) =>
          !keys.includes(this.keyOf(subject) ?? '') && subjects.some((each) => this.domain.couldBe(subject, each)),
      )
      .flat();
  }

  /** The grants that certainly apply to a subject throughout a place, through its implied groups too. */
  grantsThroughout(subject: Subject, place: P): Grant<P, R>[] {
    const { domain } = this;
    const places = domain.enclosingKeys(this.estate, place);
    return this.keysOf([subject, ...domain.impliedGroups(subject)]).flatMap((key) => {
      const held = getOrAdd(this.byPlace, key, () =>
        groupBy(this.bySubject.get(key) ?? [], (grant) => domain.placeKey(grant.place)),
      );
      return [...places.flatMap((each) => held.get(each) ?? []), ...this.ambientTo(key, place)];
    });
  }

  private keysOf(subjects: readonly Subject[]): string[] {
    return [...new Set(subjects.flatMap((subject) => this.keyOf(subject) ?? []))];
  }

  private ambientTo(key: string, place: P): Grant<P, R>[] {
    const grants = this.domain.ambientGrants(this.estate, place);
    return getOrAdd(this.ambient, grants, () => groupBy(grants, ({ subject }) => this.keyOf(subject))).get(key) ?? [];
  }
}
