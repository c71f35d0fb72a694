import { getOrAdd } from '../../model/collections';
import { InputError } from '../../model/errors';
import type { Estate } from '../../model/estate';
import type { Grant, Right, RuleRight } from '../../model/grant';
import type { BoundaryGuardrail } from '../../model/guardrails';
import { labelOf, Manifest, mention, written } from '../../model/manifest';
import { Place, wholeCluster } from '../../model/place';
import { didYouMean, quote } from '../../model/text';
import type { AzureRight } from '../../platforms/azure/grants';
import { DefinitionManifest, ROLE_DEFINITION } from '../../platforms/azure/kinds';
import { roleDefinedBy } from '../../platforms/azure/roles';
import { resolveAnyRancherRole } from '../../platforms/crossplane';
import { rightsOf } from '../../platforms/kubernetes/grants';
import { CLUSTER_ROLE, ROLE, RoleFields } from '../../platforms/kubernetes/kinds';
import { resolveRole, stockClusterRoles } from '../../platforms/kubernetes/roles';
import { projectNamedBy } from '../../platforms/rancher/grants';
import { Binding, CLUSTER_BINDING, PROJECT_BINDING } from '../../platforms/rancher/kinds';
import { globalRolesOf, templatesOf } from '../../platforms/rancher/roles';
import { PROMOTION } from '../../platforms/rancher/yields';
import { accessOf } from '../access/access';
import type { Excess } from '../access/domain';
import { describePath } from '../access/paths';
import { describeSubject } from '../access/subjects';
import { READ } from '../risks/rule-risk';
import { Guard, guardsOf } from './guard';
import { surest } from './meeting';
import { subjectsSelected } from './selectors';
import { Breach, Breaches } from './verdict';

export function judgeBoundary(estate: Estate, guardrail: BoundaryGuardrail): Breach[] {
  const { kubernetes, azure } = guardsOf(estate, guardrail);
  const roles = (guardrail.roles ?? []).flatMap((label) => rolesLabelled(estate, label));
  const subjects = guardrail.subjects ? subjectsSelected(estate, guardrail.subjects).flat() : [];
  if (roles.length + subjects.length === 0) throw new InputError('it bounds nothing; give roles or subjects');
  if ([kubernetes, azure].every(({ rights, places }) => rights.length + places.length === 0))
    throw new InputError('it sets no limit; give rules, actions, dataActions or places');

  const breaches = new Breaches();
  const judgeGrants = <P, R extends Right, Q>(
    guard: Guard<P, R, Q>,
    spread: (grant: Grant<P, R>) => Spread<P, R>,
  ): void => {
    const { domain, places } = guard;
    if (guard.rights.length + places.length === 0) return;
    const access = accessOf(estate, domain);
    const keys = new Set(
      subjects.flatMap((each) => [each, ...domain.impliedGroups(each)]).map((each) => access.keyOf(each)),
    );
    keys.delete(undefined);
    const possible = new Set(access.possibleGrantsTo(subjects));
    const labels = new Set(roles.map(labelOf));
    const through = new Map<readonly R[], boolean>();
    const excesses = new Map<readonly R[], { worst?: Beyond<R, Q> }>();
    for (const grant of access.grants) {
      const isSubject = keys.has(access.keyOf(grant.subject));
      const isRole =
        labels.size > 0 &&
        (labels.has(grant.role) ||
          getOrAdd(through, grant.rights, () =>
            grant.rights.some(({ trail }) => trail?.().some((step) => labels.has(labelOf(step)))),
          ));
      if (grant.isMembership || !(isSubject || isRole || possible.has(grant))) continue;
      const unsure = isSubject || isRole ? undefined : `the input does not tell who ${grant.subject.name} is`;
      const add = ({ right, example, doubt }: Beyond<R, Q>, limit: string, placeDoubt?: string): void => {
        const reason = unsure ?? doubt ?? placeDoubt;
        const deed = `${domain.describeRequest(example)} in ${domain.describePlace(estate, grant.place)}`;
        breaches.add(
          grant,
          `${describeSubject(estate, grant.subject)} ${reason ? 'may be able to' : 'can'} ${deed}, ${limit}: ${describePath(domain, grant, right)}`,
          reason,
        );
      };

      if (guard.rights.length > 0 && (isSubject || unsure)) {
        const { worst } = getOrAdd(excesses, grant.rights, () => ({
          worst: beyond(guard, guard.rights, grant.rights),
        }));
        if (worst) add(worst, 'which is beyond its limit');
      }
      const { place, rights } = spread(grant);
      const answers = places.map((allowed) => domain.contains(estate, allowed, place));
      const sample = answers.length > 0 && !answers.includes('yes') && beyond(guard, [], rights);
      const doubt = answers.includes('unknown')
        ? `the input does not tell whether ${domain.describePlace(estate, place)} lies in its places`
        : undefined;
      if (sample) add(sample, 'which is outside its places', doubt);
    }
  };
  judgeGrants(kubernetes, homeOf);
  judgeGrants(azure, (grant) => grant);

  const ofRoles = roles.flatMap((role) => {
    const [rules, permissions] = [rulesOf(estate, role), permissionsOf(estate, role)];
    const guard = rules ? kubernetes : azure;
    if (guard.rights.length + guard.places.length === 0)
      throw new InputError(`it sets no limit for ${labelOf(role)}; give ${rules ? 'rules' : 'actions'} or places`);
    return rules ? roleBreach(kubernetes, role, rules) : roleBreach(azure, role, permissions);
  });
  return [...ofRoles, ...breaches.all];
}

type Beyond<R, Q> = Excess<R, Q> & { readonly doubt?: string };
type Spread<P, R extends Right> = Pick<Grant<P, R>, 'place' | 'rights'>;

function beyond<P, R extends Right, Q>(
  { domain }: Guard<P, R, Q>,
  allowed: readonly R[],
  held: readonly R[],
): Beyond<R, Q> | undefined {
  return surest(
    domain.excess(allowed, held.filter(domain.isUsable)).map((part) => ({ ...part, doubt: part.right.doubt })),
  );
}

/**
 * The place that a grant counts as being in. What Rancher adds for the members of a project or cluster belongs to that
 * project or cluster, except the right to change a resource that it promotes to the whole cluster.
 */
function homeOf(grant: Grant): Spread<Place, RuleRight> {
  const { type, body } = grant.binding as Binding;
  if (grant.how === PROMOTION) {
    return { ...grant, rights: grant.rights.filter(({ rule }) => !rule.verbs?.every((verb) => READ.includes(verb))) };
  }
  if (type === PROJECT_BINDING) return { ...grant, place: projectNamedBy(body.projectName ?? '') };
  if (type === CLUSTER_BINDING) return { ...grant, place: wholeCluster(body.clusterName ?? '') };
  return ['cluster', 'namespace', 'project'].includes(grant.place.kind)
    ? grant
    : { ...grant, place: wholeCluster(grant.place.cluster) };
}

function roleBreach<P, R extends Right, Q>(guard: Guard<P, R, Q>, role: Manifest, held: readonly R[]): Breach[] {
  const worst = guard.rights.length > 0 && beyond(guard, guard.rights, held);
  if (!worst) return [];
  const { right, example, doubt } = worst;
  const source = right.holder ? `: ${guard.domain.describeRight(right)}, from ${mention(right.holder)}` : '';
  const message = `${labelOf(role)} ${doubt ? 'may let' : 'lets'} its holders ${guard.domain.describeRequest(example)}, which is beyond its limit${source}`;
  return [{ culprit: role, message, doubt }];
}

function rolesLabelled(estate: Estate, label: string): Manifest[] {
  const roles = [
    ...templatesOf(estate).values(),
    ...globalRolesOf(estate).values(),
    ...stockClusterRoles().values(),
    ...[ROLE, CLUSTER_ROLE].flatMap((kind) => estate.all(kind)),
    ...estate.all(ROLE_DEFINITION),
  ];
  const found = roles.filter((role) => labelOf(role) === label);
  if (found.length > 0) return found;
  const bare = roles.find((role) => written(role).manifest.name === label);
  const advice = bare
    ? `; did you mean ${quote(labelOf(bare))}?`
    : didYouMean(label, roles.map(labelOf), "write it as 'Kind/name'");
  throw new InputError(`the role ${quote(label)} is not in the input${advice}`);
}

function rulesOf(estate: Estate, role: Manifest): RuleRight[] | undefined {
  const isPlain = role.type === ROLE || role.type === CLUSTER_ROLE;
  const resolution = isPlain ? resolveRole(estate, role as Manifest<RoleFields>) : resolveAnyRancherRole(estate, role);
  return resolution && rightsOf(resolution, (holder) => [holder]);
}

function permissionsOf(estate: Estate, role: Manifest): AzureRight[] {
  if (role.type !== ROLE_DEFINITION) return [];
  const { permissions } = roleDefinedBy(estate, role as DefinitionManifest);
  const unknown = {
    permission: { actions: ['*'], dataActions: ['*'] },
    conditions: [],
    doubt: `the permissions of ${labelOf(role)} are not known`,
  };
  return permissions?.map((permission) => ({ permission, conditions: [], holder: role })) ?? [unknown];
}
