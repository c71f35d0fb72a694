import type { Access } from '../../model/access/access';
import type { AnyDomain } from '../../model/access/domain';
import type { Answer, RuleRight } from '../../model/access/grant';
import type { Borrower, IdentityHome } from '../../model/access/guard';
import { placeDoubt } from '../../model/access/judge';
import { derived } from '../../model/objects/estate';
import type { Request } from '../../model/rules/rule';
import { getOrAdd, groupBy, memoized } from '../../model/support/collections';
import { locationsOf } from '../rancher/locations';
import { describePlace, enclosingPlaces, isVague } from '../rancher/places';
import { grantReaches, onlyClusterOf } from './forbidden';
import { ClusterGrant, DOWNSTREAM, Place, placeKey } from '../kubernetes/place';
import { mayLeadFurther, openersOf } from './routes';

type ClusterAccess = Access<Place, RuleRight, Request>;

/** The grants in one place that give control of the namespaces there. */
interface Controlled {
  readonly place: Place;
  readonly grants: readonly ClusterGrant[];
}

/** A cluster, project or namespace that is known by name, so that a lookup finds it. */
function isPlain(place: Place): boolean {
  return ['cluster', 'project', 'namespace'].includes(place.kind) && place.cluster !== DOWNSTREAM && !isVague(place);
}

/**
 * Whoever controls a namespace can act as its service accounts. There is one home for each controlled place, so the
 * namespaces of a cluster share that of the cluster, and a search visits its grants once.
 */
class NamespaceHomes {
  private readonly all: readonly Controlled[];
  private readonly plain: ReadonlyMap<string, readonly Controlled[]>;
  private readonly projectsByCluster: ReadonlyMap<string, readonly Controlled[]>;
  private readonly othersByCluster: ReadonlyMap<string | undefined, readonly Controlled[]>;
  private readonly known = new Map<string, IdentityHome[]>();

  constructor(private readonly access: ClusterAccess) {
    const grants = access.grantsOfRoles(mayLeadFurther).filter((grant) => openersOf(access.estate, grant).length > 0);
    const byPlace = groupBy(grants, ({ place }) => access.domain.placeKey(place));
    this.all = [...byPlace.values()].map((alike) => ({ place: alike[0].place, grants: alike }));
    const plain = this.all.filter(({ place }) => isPlain(place));
    // This key leaves the Rancher out.
    this.plain = groupBy(plain, ({ place }) => placeKey(place));
    this.projectsByCluster = groupBy(
      plain.filter(({ place }) => place.kind === 'project'),
      ({ place }) => place.cluster,
    );
    this.othersByCluster = groupBy(
      this.all.filter(({ place }) => !isPlain(place)),
      ({ place }) => onlyClusterOf(place),
    );
  }

  of(namespace: Place): IdentityHome[] {
    return getOrAdd(this.known, this.access.domain.placeKey(namespace), () => {
      const cluster = onlyClusterOf(namespace);
      if (!isPlain(namespace)) {
        const inCluster = ({ place }: Controlled): boolean => [cluster, undefined].includes(onlyClusterOf(place));
        return this.reaching(cluster === undefined ? this.all : this.all.filter(inCluster), namespace);
      }
      const enclosing = enclosingPlaces(this.access.estate, namespace);
      const candidates = [
        ...enclosing.flatMap((place) => this.plain.get(placeKey(place)) ?? []),
        ...[cluster, undefined].flatMap((key) => this.othersByCluster.get(key) ?? []),
      ];
      return [...this.reaching(candidates, namespace), ...this.inUnknownProject(namespace)];
    });
  }

  private reaching(candidates: readonly Controlled[], namespace: Place): IdentityHome[] {
    const homes: IdentityHome[] = [];
    for (const { place, grants } of candidates) {
      const answer = grantReaches(this.access.estate, place, namespace);
      if (answer === 'no') continue;
      const borrowers = (): Borrower[] => grants.map((grant) => this.borrowerOf(grant, answer, namespace));
      homes.push({ key: `${this.access.domain.placeKey(place)} ${answer}`, borrowers });
    }
    return homes;
  }

  /** Namespaces whose project is not known may all be in the same projects, so they share one home for those. */
  private inUnknownProject(namespace: Place): IdentityHome[] {
    const { cluster, name = '' } = namespace;
    const { namespaces, openNamespaces } = locationsOf(this.access.estate);
    const isOpen = openNamespaces.has(name);
    if (!isOpen && namespaces.has(`${cluster}:${name}`)) return [];
    const borrowers = (): Borrower[] =>
      this.reaching(this.projectsByCluster.get(cluster) ?? [], namespace).flatMap((home) => home.borrowers());
    return [{ key: `projects ${cluster} ${namespace.rancher} ${isOpen}`, borrowers }];
  }

  private borrowerOf(grant: ClusterGrant, answer: Answer, namespace: Place): Borrower {
    const { estate, domain } = this.access;
    const openers = openersOf(estate, grant);
    const { right, risk } = openers.find((each) => !each.right.doubt) ?? openers[0];
    return {
      domain: domain as AnyDomain,
      grant,
      right,
      ability: () => `${risk.ability} in ${describePlace(estate, grant.place)}`,
      doubt:
        right.doubt ?? (answer === 'yes' ? undefined : placeDoubt(estate, domain, namespace, 'lies in', grant.place)),
    };
  }
}

const homesIn = derived(() => memoized((access: ClusterAccess) => new NamespaceHomes(access)));

export function namespaceHomes(access: ClusterAccess, namespace: Place): IdentityHome[] {
  return homesIn(access.estate)(access).of(namespace);
}
