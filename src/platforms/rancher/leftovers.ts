import type { Access, AccessTable } from '../../model/access/access';
import { getOrAdd, groupBy, memoized, unique } from '../../model/support/collections';
import type { Excess } from '../../model/access/domain';
import { RuleRight, withRule } from '../../model/access/grant';
import type { Request } from '../../model/rules/rule';
import { KUBERNETES } from '../clusters/domain';
import { ClusterGrant, ClusterRow, DOWNSTREAM, hostOf, namespaceIn, Place, placeKey } from '../clusters/place';
import { serviceAccountUser } from '../kubernetes/rows';
import { isGeneratedBinding } from './generated-rbac';
import { PROJECT_BINDING, RANCHER_GROUP } from './kinds';

type ClusterAccess = Access<Place, RuleRight, Request>;
type Rights = readonly RuleRight[];

/** What a generated binding grants beyond Rancher's own objects. */
export interface Surplus {
  readonly grant: ClusterGrant;
  /** Empty if the binding's role is not exported, and Rancher gives the subject nothing in that place. */
  readonly excess: readonly Excess<RuleRight, Request>[];
  /** The grants of Rancher's objects that count against it. */
  readonly held: ClusterGrant[];
}

export interface Leftovers {
  readonly surplus: readonly Surplus[];
  /** Grants that could not be judged, as a role on either side is not known. */
  readonly undecided: readonly ClusterGrant[];
}

/** Rights that are compared together: those on any object, or those on the one with this name. */
interface Part {
  readonly rights: Rights;
  readonly objectName?: string;
  readonly isOnNamespace?: boolean;
}

/** Rancher grants on a project's namespaces, or on one cluster's object, by name. The model has places for those. */
function partsOf(rights: Rights): Part[] {
  const known = rights.filter((right) => !right.doubt && KUBERNETES.isUsable(right));
  const parts: Part[] = [{ rights: known.filter(({ rule }) => !rule.resourceNames?.length) }];
  for (const right of known) {
    const { rule } = right;
    const isOnNamespace = rule.resources?.every((resource) => resource === 'namespaces');
    for (const objectName of rule.resourceNames ?? [])
      parts.push({ rights: [withRule(right, { ...rule, resourceNames: [objectName] })], objectName, isOnNamespace });
  }
  return parts.filter((part) => part.rights.length > 0);
}

class LeftoverSearch {
  private readonly partsOf = memoized(partsOf);
  private readonly listNumbers = new Map<Rights, number>();
  private readonly verdicts = new Map<string, Excess<RuleRight, Request>[]>();

  /** For each subject, the grants of Rancher's own bindings, by the cluster in which they apply. */
  private readonly rancherGrants = memoized((subjectKey: string | undefined) => {
    const rows = this.access.rowsBySubject().get(subjectKey) ?? [];
    const explaining = rows.filter(({ binding }) => binding.group === RANCHER_GROUP && !isGeneratedBinding(binding));
    return groupBy(explaining.flatMap(this.access.grantsOf), ({ place }) => hostOf(place));
  });

  constructor(private readonly access: ClusterAccess) {}

  judge(grant: ClusterGrant): Surplus | 'undecided' | undefined {
    if (grant.rights.some(({ doubt }) => doubt)) {
      const held = this.heldAt(grant, grant.place, 'overlapping');
      return held.length > 0 ? 'undecided' : { grant, excess: [], held };
    }
    const excess: Excess<RuleRight, Request>[] = [];
    let isUndecided = false;
    for (const { rights, objectName, isOnNamespace } of this.partsOf(grant.rights)) {
      const place = isOnNamespace && objectName ? namespaceIn(grant.place.cluster, objectName) : grant.place;
      const owners = unique(this.heldAt(grant, place, 'containing', objectName).map((held) => held.rights));
      const found = this.excess(owners, rights);
      if (found.length === 0) continue;
      if (owners.some((list) => list.some(({ doubt }) => doubt))) isUndecided = true;
      else excess.push(...found);
    }
    if (excess.length > 0) return { grant, excess, held: this.heldAt(grant, grant.place, 'containing') };
    return isUndecided ? 'undecided' : undefined;
  }

  /** A place that may contain the other counts, since a leftover needs evidence. */
  private heldAt(
    { subject }: ClusterGrant,
    place: Place,
    relation: 'containing' | 'overlapping',
    resourceName?: string,
  ): ClusterGrant[] {
    const { estate } = this.access;
    const byCluster = this.rancherGrants(this.access.keyOf(subject));
    const clusters = unique([hostOf(place), DOWNSTREAM]);
    return clusters
      .flatMap((cluster) => byCluster.get(cluster) ?? [])
      .filter((held) => {
        if (placeKey(held.place) === placeKey(place)) return true;
        if (relation === 'overlapping') return KUBERNETES.overlaps(estate, held.place, place) !== 'no';
        return KUBERNETES.contains(estate, held.place, place, { verb: 'get', resourceName }) !== 'no';
      });
  }

  /** Many bindings share their roles, so each pair of lists is compared once. */
  private excess(owners: readonly Rights[], wanted: Rights): Excess<RuleRight, Request>[] {
    const numberOf = (rights: Rights): number => getOrAdd(this.listNumbers, rights, () => this.listNumbers.size);
    return getOrAdd(this.verdicts, [wanted, ...owners].map(numberOf).join(), () => {
      const certain = owners.flat().filter(({ doubt }) => !doubt);
      return KUBERNETES.excess(certain, wanted);
    });
  }
}

/**
 * Compares each binding that Rancher generated with what Rancher's own bindings give the same subject. Rancher does not
 * always remove one when its cause goes (observed on 2.15.0).
 */
export function leftoversIn(table: AccessTable): Leftovers {
  const access = table.in(KUBERNETES);
  // The model gives these deprecated subjects nothing, while a feature flag makes Rancher bind them.
  const boundAccounts = new Set(
    table.estate.all(PROJECT_BINDING).flatMap(({ body }) => {
      const [namespace, name] = body.serviceAccount?.split(':') ?? [];
      return name ? [serviceAccountUser(namespace, name)] : [];
    }),
  );
  const isJudged = ({ binding, subject }: ClusterRow): boolean =>
    isGeneratedBinding(binding) && !boundAccounts.has(subject.name);

  const search = new LeftoverSearch(access);
  const surplus: Surplus[] = [];
  const undecided: ClusterGrant[] = [];
  for (const grant of access.rows.filter(isJudged).flatMap(access.grantsOf)) {
    const verdict = search.judge(grant);
    if (verdict === 'undecided') undecided.push(grant);
    else if (verdict) surplus.push(verdict);
  }
  return { surplus, undecided };
}
