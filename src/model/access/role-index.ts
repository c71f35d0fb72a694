import { groupBy, memoized, once } from '../support/collections';
import type { Grant, Right } from './grant';
import type { BoundRole, Row } from './row';

/** Narrows a search to some clusters. */
export interface ClusterFilter<P> {
  /** Undefined for a place that may be in several. Grants are indexed once for each such function. */
  clusterOf(this: void, place: P): string | undefined;
  includes(cluster: string | undefined): boolean;
}

/** A grant, with the position of its row in the input. */
interface Entry<P, R extends Right> {
  readonly position: number;
  readonly grant: Grant<P, R>;
}

const EVERYWHERE: ClusterFilter<unknown> = { clusterOf: () => undefined, includes: () => true };

/** Grants by role, part of the role and cluster. A role's rows are expanded when a search first needs them. */
export class RoleIndex<P, R extends Right> {
  private readonly positionsByRole: ReadonlyMap<BoundRole<P, R>, readonly number[]>;

  private readonly positions = once(() => new Map(this.rows.map((row, position) => [row, position])));

  private readonly entriesByPart = memoized((role: BoundRole<P, R>) => {
    const entries: Entry<P, R>[] = [];
    for (const position of this.positionsByRole.get(role) ?? [])
      for (const grant of this.grantsOf(this.rows[position])) entries.push({ position, grant });
    return groupBy(entries, ({ grant }) => grant.part);
  });

  private readonly byCluster = memoized((clusterOf: ClusterFilter<P>['clusterOf']) =>
    memoized((entries: readonly Entry<P, R>[]) => groupBy(entries, ({ grant }) => clusterOf(grant.place))),
  );

  constructor(
    private readonly rows: readonly Row<P, R>[],
    private readonly grantsOf: (row: Row<P, R>) => readonly Grant<P, R>[],
  ) {
    this.positionsByRole = groupBy(rows.keys(), (position) => rows[position].role);
  }

  /** Some rows together with those of the roles that pass a test, each once and in the order of the input. */
  rowsWith(given: readonly Row<P, R>[], test: (role: BoundRole<P, R>) => boolean): Row<P, R>[] {
    const found = new Set(given.flatMap((row) => this.positions().get(row) ?? []));
    for (const [role, positions] of this.positionsByRole) if (test(role)) for (const each of positions) found.add(each);
    return [...found].sort((left, right) => left - right).map((position) => this.rows[position]);
  }

  grants(test: (rights: readonly R[]) => boolean, within: ClusterFilter<P> = EVERYWHERE): Grant<P, R>[] {
    const found: Entry<P, R>[] = [];
    for (const role of this.positionsByRole.keys()) {
      for (const [part, { rights }] of role.outline.entries()) {
        const entries = rights.length > 0 && test(rights) && this.entriesByPart(role).get(part);
        if (!entries) continue;
        this.byCluster(within.clusterOf)(entries).forEach((inCluster, cluster) => {
          if (within.includes(cluster)) for (const entry of inCluster) found.push(entry);
        });
      }
    }
    // The sort is stable, so the parts of one row stay in order.
    return found.sort((left, right) => left.position - right.position).map(({ grant }) => grant);
  }
}
