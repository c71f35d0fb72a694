import type { Excess, SubjectKeys } from '../../../model/access/domain';
import { Answer, RuleRight, withRule } from '../../../model/access/grant';
import { expandRow, rowOf } from '../../../model/access/row';
import { LOCAL_CLUSTER } from '../../../model/objects/annotations';
import { derived, Estate } from '../../../model/objects/estate';
import type { Manifest } from '../../../model/objects/manifest';
import { CLAIMED, DERIVED, Evidence, Surplus, undecided } from '../../../model/objects/ownership';
import type { Request } from '../../../model/rules/rule';
import { covers } from '../../../model/rules/rule-cover';
import { overlap } from '../../../model/rules/rule-overlap';
import { getOrAdd, groupBy, memoized, unique } from '../../../model/support/collections';
import { KUBERNETES } from '../domain';
import { ClusterGrant, ClusterRow, DOWNSTREAM, hostOf, namespaceIn, Place } from '../../kubernetes/place';
import { comparedWithRbac } from '../../kubernetes/ownership/expected';
import { isKubernetesBinding, KubernetesRole } from '../../kubernetes/ownership/uses';
import { boundRole } from '../../kubernetes/roles';
import { rowsOfBinding, serviceAccountUser, subjectNamed } from '../../kubernetes/rows';
import { BindingFields, PROJECT_BINDING } from '../../rancher/kinds';
import { globalRolesOf } from '../../rancher/roles';
import { boundRolesOf, rancherRows, targetOf } from '../../rancher/rows';
import { isExported } from '../../rancher/ownership/exported-kinds';
import { expectedRole, PROVISIONING_GROUP, TOKEN_SECRET_PREFIX } from '../../rancher/ownership/generated-roles';
import { seemsGenerated, sourceKindsOf } from '../../rancher/ownership/marks';
import { provisioningClusters } from '../../rancher/ownership/system-users';

type Rights = readonly RuleRight[];

/** Rights that are compared together: those on any object, or one on the object with this name. */
interface Part {
  readonly rights: Rights;
  readonly objectName?: string;
}

/** A surplus, and why Rancher's objects may explain it after all. */
interface Finding extends Surplus {
  readonly doubt?: string;
}

/** Rancher grants on a project's namespaces, or on one cluster's object, by name. The model has places for those. */
function partsOf(rights: Rights): Part[] {
  const usable = rights.filter(KUBERNETES.isUsable);
  const parts: Part[] = [{ rights: usable.filter(({ rule }) => !rule.resourceNames?.length) }];
  for (const right of usable)
    for (const objectName of right.rule.resourceNames ?? [])
      parts.push({ rights: [withRule(right, { ...right.rule, resourceNames: [objectName] })], objectName });
  return parts.filter((part) => part.rights.length > 0);
}

/** The access table gives these deprecated subjects nothing, while a feature flag makes Rancher bind them. */
function serviceAccountRows(estate: Estate): ClusterRow[] {
  return estate.all(PROJECT_BINDING).flatMap((binding) => {
    const [namespace, name] = binding.body.serviceAccount?.split(':') ?? [];
    if (!name) return [];
    const target = targetOf(estate, binding);
    const role = boundRolesOf(estate).inProject(binding.body.roleTemplateName ?? '', target.cluster);
    return [rowOf(binding, subjectNamed('user', serviceAccountUser(namespace, name)), role, target)];
  });
}

/** Compares generated bindings with what Rancher's own bindings give the same subjects. */
class BindingJudge {
  private readonly keyOf: SubjectKeys;
  /** The rows of Rancher's own bindings by subject, and those of the ones that it generates by binding. */
  private readonly rows: Map<unknown, ClusterRow[]>;
  private readonly partsOf = memoized(partsOf);
  private readonly clampedRights = new Map<Rights, Rights>();
  private readonly listNumbers = new Map<Rights, number>();
  private readonly excesses = new Map<string, Excess<RuleRight, Request>[]>();

  /** For each subject, the grants of Rancher's own bindings, by the cluster in which they apply. */
  private readonly rancherGrants = memoized((subjectKey: string | undefined) =>
    groupBy((this.rows.get(subjectKey) ?? []).flatMap(expandRow), ({ place }) => hostOf(place)),
  );

  constructor(private readonly estate: Estate) {
    this.keyOf = KUBERNETES.subjectKeys([estate]);
    this.rows = groupBy([...rancherRows(estate), ...serviceAccountRows(estate)], (row) =>
      seemsGenerated(row.binding) ? row.binding : this.keyOf(row.subject),
    );
  }

  /** For each subject of a binding, what Rancher's objects do not explain. */
  findings(binding: Manifest): Finding[][] {
    if (!isKubernetesBinding(binding))
      return (this.rows.get(binding) ?? []).map((row) =>
        this.isInherited(row) ? [] : expandRow(row).flatMap((grant) => this.judge(grant)),
      );
    const role = boundRole(this.estate, binding);
    return rowsOfBinding(this.estate, binding).map((row) =>
      expandRow(row).flatMap((grant) => this.judge(grant, role && this.clamped(grant.rights, role))),
    );
  }

  /** Rancher binds each template that a global role inherits in every downstream cluster, whether or not we know its rules. */
  private isInherited({ binding, subject, target }: ClusterRow): boolean {
    const { roleTemplateName = '' } = binding.body as BindingFields;
    const inherits = (row: ClusterRow): boolean => {
      const { globalRoleName = '' } = row.binding.body as BindingFields;
      return (
        globalRolesOf(this.estate).get(globalRoleName)?.body.inheritedClusterRoles?.includes(roleTemplateName) ?? false
      );
    };
    return target.cluster !== LOCAL_CLUSTER && (this.rows.get(this.keyOf(subject)) ?? []).some(inherits);
  }

  /** What someone has added to a generated role is that role's fault, and no reason to delete its bindings. */
  private clamped(rights: Rights, role: KubernetesRole): Rights {
    return getOrAdd(this.clampedRights, rights, () => {
      const expected = expectedRole(this.estate)(role);
      if (!expected) return rights;
      const { rules = [] } = expected;
      return rights.flatMap((right) => {
        if (right.doubt || covers(rules, [right.rule])) return [right];
        return rules.flatMap((rule) => overlap(rule, right.rule)).map((rule) => withRule(right, rule));
      });
    });
  }

  private judge(grant: ClusterGrant, rights = grant.rights): Finding[] {
    const { estate } = this;
    const byCluster = this.rancherGrants(this.keyOf(grant.subject));
    const near = unique([hostOf(grant.place), DOWNSTREAM]).flatMap((cluster) => byCluster.get(cluster) ?? []);
    const unknownRole = rights.find(({ doubt }) => doubt)?.doubt;
    if (unknownRole) {
      const held = near.filter(({ place }) => KUBERNETES.overlaps(estate, place, grant.place) !== 'no');
      return [{ domain: KUBERNETES, grant, excess: [], held, doubt: held.length > 0 ? unknownRole.text : undefined }];
    }

    const excess: Excess<RuleRight, Request>[] = [];
    const doubts: (string | undefined)[] = [];
    for (const part of this.partsOf(rights)) {
      const byAnswer = groupBy(near, ({ place }) => this.contains(place, grant.place, part));
      const [certain, possible] = [byAnswer.get('yes') ?? [], byAnswer.get('unknown') ?? []];
      const found = this.excess(certain, part.rights);
      if (found.length === 0) continue;
      excess.push(...found);
      doubts.push(this.doubtAbout(part, certain, possible));
    }
    if (excess.length === 0) return [];
    const held = near.filter(({ place }) => KUBERNETES.contains(estate, place, grant.place) === 'yes');
    return [{ domain: KUBERNETES, grant, excess, held, doubt: doubts.includes(undefined) ? undefined : doubts[0] }];
  }

  private doubtAbout(part: Part, certain: ClusterGrant[], possible: ClusterGrant[]): string | undefined {
    const all = [...certain, ...possible];
    const unknownRole = all.flatMap(({ rights }) => rights).find(({ doubt }) => doubt)?.doubt;
    if (unknownRole) return unknownRole.text;
    if (this.excess(all, part.rights).length > 0) return undefined;
    return `the exports do not show what belongs to ${KUBERNETES.describePlace(this.estate, possible[0].place)}`;
  }

  private contains(outer: Place, bound: Place, { rights: [{ rule }], objectName }: Part): Answer {
    const isOnNamespace = objectName !== undefined && rule.resources?.every((resource) => resource === 'namespaces');
    const inner = isOnNamespace && bound.kind === 'cluster' ? namespaceIn(bound.cluster, objectName) : bound;
    const answer = KUBERNETES.contains(this.estate, outer, inner, { verb: 'get', resourceName: objectName });
    if (answer !== 'unknown' || objectName === undefined) return answer;
    if (outer.kind === 'token-secrets') return objectName.startsWith(TOKEN_SECRET_PREFIX) ? 'yes' : 'no';
    if (outer.kind !== 'provisioning-objects') return answer;

    // No export lists the machines of a cluster, so any in its workspace count.
    const isFitting = (provisioningClusters(this.estate).get(inner.name ?? '') ?? []).some(
      ({ id, name }) =>
        (outer.cluster === DOWNSTREAM ? id !== LOCAL_CLUSTER : id === outer.cluster) &&
        (name === objectName || !rule.apiGroups?.some((group) => group === '*' || group === PROVISIONING_GROUP)),
    );
    return isFitting ? 'yes' : 'unknown';
  }

  /** Many bindings share their roles, so each set of lists is compared once. */
  private excess(grants: readonly ClusterGrant[], wanted: Rights): Excess<RuleRight, Request>[] {
    const owners = unique(grants.map(({ rights }) => rights));
    const numberOf = (rights: Rights): number => getOrAdd(this.listNumbers, rights, () => this.listNumbers.size);
    return getOrAdd(this.excesses, [wanted, ...owners].map(numberOf).join(), () =>
      KUBERNETES.excess(
        owners.flat().filter(({ doubt }) => !doubt),
        wanted,
      ),
    );
  }
}

const judgeOf = derived((estate) => new BindingJudge(estate));

/**
 * Judges a binding that seems to be generated. Rancher does not always remove one when its cause goes (observed on
 * 2.15.0). It is shown to be left over only if the exports would hold that cause.
 */
export function evidenceForGenerated(estate: Estate, binding: Manifest): Evidence {
  const bySubject = judgeOf(estate).findings(binding);
  const surplus = bySubject.flat();
  if (surplus.length === 0) return DERIVED;
  const isExplained = (index: number): boolean => bySubject[index].length === 0;
  if (isKubernetesBinding(binding) && bySubject.some((_, index) => isExplained(index))) {
    const { roleRef, subjects = [] } = binding.body;
    return comparedWithRbac(estate, binding, { roleRef, subjects: subjects.filter((_, index) => isExplained(index)) });
  }
  if (surplus.every(({ doubt }) => doubt)) return undecided(surplus[0].doubt ?? '', surplus);
  const sources = sourceKindsOf(binding);
  if (sources.length === 0) return CLAIMED;
  const absent = sources.find((type) => !isExported(estate, type));
  return absent
    ? undecided(`no export holds a ${absent.kind}, and one may explain it`, surplus)
    : { verdict: 'leftover', surplus };
}
