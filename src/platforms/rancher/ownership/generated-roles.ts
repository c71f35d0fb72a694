import type { RuleRight } from '../../../model/access/grant';
import { LOCAL_CLUSTER } from '../../../model/objects/annotations';
import { derived, Estate } from '../../../model/objects/estate';
import type { Rule } from '../../../model/rules/rule';
import { memoized } from '../../../model/support/collections';
import { on } from '../../kubernetes/rule-risk';
import { CLUSTER_ROLE } from '../../kubernetes/kinds';
import { STANDARD_VERBS } from '../../kubernetes/lint-verbs';
import { ExpectedRbac, RANCHER_AGGREGATION_LABEL } from '../../kubernetes/ownership/expected';
import type { KubernetesRole } from '../../kubernetes/ownership/uses';
import { lowerCased } from '../../kubernetes/rule-checks';
import { RANCHER_GROUP, Template } from '../kinds';
import { locationsOf } from '../locations';
import { safeConcatName } from '../projects';
import { globalRolesOf, templatesOf } from '../roles';
import { TemplateRights, templateRights } from '../template-rights';
import { named } from './components';
import { provisioningClusters } from './system-users';

// The roles that Rancher generates from its own objects, with and without the feature aggregated-roletemplates.
// Files are those below pkg/controllers of rancher/rancher 2.15.

/** It gets the live role, for the names of objects that no export lists. */
type Expectation = (live: KubernetesRole) => ExpectedRbac;

export const PROVISIONING_GROUP = 'provisioning.cattle.io';
export const TOKEN_SECRET_PREFIX = 'crt-token-';

/** What each suffix of a template's ClusterRoles stands for: pkg/rbac/common.go. */
const TEMPLATE_PARTS: Readonly<Record<string, (rights: TemplateRights) => readonly RuleRight[]>> = {
  '': (rights) => rights.granted(),
  promoted: (rights) => rights.promoted(),
  'cluster-mgmt': (rights) => rights.inClusterNamespace(),
  'project-mgmt': (rights) => rights.inBackingNamespace(),
};

/** Rules in doubt count too. They leave the bindings of such a role undecided. */
function rulesOf(rights: readonly RuleRight[]): Rule[] {
  return rights.map(({ rule }) => rule);
}

function liveNames({ body }: KubernetesRole): string[] {
  return (body.rules ?? []).flatMap(({ resourceNames = [] }) => resourceNames);
}

/** The ClusterRoles of a template: managementuser/rbac/handler_base.go and both roletemplates/roletemplate_handler.go. */
function* rolesOfTemplate(estate: Estate, { name, body }: Template): Generator<[string, Expectation]> {
  for (const [suffix, partOf] of Object.entries(TEMPLATE_PARTS)) {
    const partName = (template: string): string => safeConcatName(template, ...(suffix ? [suffix] : []));
    const aggregatorName = (template: string): string => safeConcatName(partName(template), 'aggregator');
    const rulesIn = (cluster: string): Rule[] => rulesOf(partOf(templateRights(estate, name, cluster)));
    if (suffix) {
      const expectation: Expectation = ({ destination }) => ({ rules: rulesIn(destination) });
      yield [partName(name), expectation];
      yield [`${name}-${suffix}`, expectation];
    } else if (!body.external) {
      const rules = body.rules ?? [];
      for (const each of [name, partName(name)]) yield [each, () => ({ rules: [...rules, ...rules.map(lowerCased)] })];
    }
    const members = [partName(name), ...(body.roleTemplateNames ?? []).map(aggregatorName)];
    const clusterRoleSelectors = members.map((member) => ({ matchLabels: { [RANCHER_AGGREGATION_LABEL]: member } }));
    yield [
      aggregatorName(name),
      (live) => ({ aggregationRule: { clusterRoleSelectors }, rules: rulesIn(live.destination) }),
    ];
  }
}

/** management/auth/globalroles/. A Role is under `namespace/name`. */
function* rolesOfGlobalRoles(estate: Estate, isLocal: boolean): Generator<[string, Expectation]> {
  for (const { name, body } of globalRolesOf(estate).values()) {
    for (const [namespace, rules] of Object.entries(
      (isLocal ? body.namespacedRules : body.inheritedNamespacedRules) ?? {},
    ))
      yield [`${namespace}/${safeConcatName(name, namespace)}`, () => ({ rules })];
    if (!isLocal) continue;
    const { resourceRules, workspaceVerbs = [] } = body.inheritedFleetWorkspacePermissions ?? {};
    const onWorkspaces = on([...workspaceVerbs], RANCHER_GROUP, 'fleetworkspaces');
    yield [`cattle-globalrole-${name}`, () => ({ rules: body.rules })];
    yield [safeConcatName(name, 'fwcr'), () => ({ rules: resourceRules })];
    yield [
      safeConcatName(name, 'fwv'),
      (live) => ({
        rules: named(
          onWorkspaces,
          liveNames(live).filter((each) => each !== 'fleet-local'),
        ),
      }),
    ];
  }
}

/** management/auth/project_cluster/common.go, dashboard/clusterregistrationtoken and management/authprovisioningv2/cluster.go. */
function* rolesOfPlaces(estate: Estate): Generator<[string, Expectation]> {
  const { clusters, projects } = locationsOf(estate);
  function* membership(prefix: string, noun: string, id: string): Generator<[string, Expectation]> {
    for (const [title, verbs] of Object.entries({ member: ['get'], owner: STANDARD_VERBS }))
      yield [
        prefix + safeConcatName(id, noun + title),
        () => ({ rules: named(on(verbs, RANCHER_GROUP, `${noun}s`), [id]) }),
      ];
  }
  for (const id of clusters.keys()) {
    yield* membership('', 'cluster', id);
    const tokenSecrets = (live: KubernetesRole): string[] =>
      liveNames(live).filter((name) => name.startsWith(TOKEN_SECRET_PREFIX));
    yield [`${id}/crt-token-reader`, (live) => ({ rules: named(on(['get'], '', 'secrets'), tokenSecrets(live)) })];
  }
  for (const [cluster, project] of [...projects.keys()].map((id) => id.split(':')))
    yield* membership(`${cluster}/`, 'project', project);
  for (const { namespace, name } of [...provisioningClusters(estate).values()].flat()) {
    const rules = named(on(['get'], PROVISIONING_GROUP, 'clusters'), [name]);
    yield [`${namespace}/${safeConcatName('r-cluster', name, 'view')}`, () => ({ rules })];
  }
}

const expectationsByName = derived((estate) =>
  memoized(
    (isLocal: boolean) =>
      new Map([
        ...[...templatesOf(estate).values()].flatMap((template) => [...rolesOfTemplate(estate, template)]),
        ...rolesOfGlobalRoles(estate, isLocal),
        ...(isLocal ? rolesOfPlaces(estate) : []),
      ]),
  ),
);

/** managementuser/rbac/namespace_handler.go. A namespace that no export lists is judged with the bindings. */
function onProjectNamespaces(estate: Estate, live: KubernetesRole): Rule[] | undefined {
  const [, project, part] = /^(.+)-namespaces-(readonly|edit|psa)$/.exec(live.name) ?? [];
  if (!part) return undefined;
  const onProject = (verb: string): Rule[] => named(on([verb], RANCHER_GROUP, 'projects'), [project]);
  if (part === 'psa') return onProject('updatepsa');
  const { namespaces } = locationsOf(estate);
  const names = liveNames(live).filter((name) => name !== project || namespaces.has(`${live.destination}:${name}`));
  const own = names.filter((name) => (namespaces.get(`${live.destination}:${name}`) ?? project) === project);
  if (part === 'readonly') return named(on(['get'], '', 'namespaces'), own);
  return [...named(on(['*'], '', 'namespaces'), own), ...onProject('manage-namespaces')];
}

/** A template's rules on Rancher's own objects: management/auth/manager.go and management/authprovisioningv2/role.go. */
function inManagementPlane(estate: Estate, live: KubernetesRole): Rule[] | undefined {
  const { name, namespace = '' } = live;
  const { clusters, backed } = locationsOf(estate);
  const rightsOf = (template: string): TemplateRights | undefined =>
    templatesOf(estate).has(template) ? templateRights(estate, template, LOCAL_CLUSTER) : undefined;
  if (clusters.has(namespace) || backed.has(namespace)) {
    const rights = rightsOf(name);
    return rights && rulesOf(backed.has(namespace) ? rights.inBackingNamespace() : rights.inClusterNamespace());
  }
  for (const cluster of provisioningClusters(estate).get(namespace) ?? []) {
    const prefix = `crt-${cluster.name}-`;
    const rights = name.startsWith(prefix) ? rightsOf(name.slice(prefix.length)) : undefined;
    if (!rights) continue;
    return rulesOf(rights.onProvisioningObjects()).flatMap(({ verbs = [], apiGroups, resources }) =>
      named(
        { verbs: [...verbs], apiGroups, resources },
        apiGroups?.includes(PROVISIONING_GROUP) ? [cluster.name] : liveNames(live),
      ),
    );
  }
  return undefined;
}

function expectationFor(estate: Estate, live: KubernetesRole): ExpectedRbac | undefined {
  const isLocal = live.destination === LOCAL_CLUSTER;
  const byName = expectationsByName(estate)(isLocal).get(live.namespace ? `${live.namespace}/${live.name}` : live.name);
  if (byName) return byName(live);
  const rules =
    live.type === CLUSTER_ROLE ? onProjectNamespaces(estate, live) : isLocal && inManagementPlane(estate, live);
  return rules ? { rules } : undefined;
}

/** The most that Rancher would put in a role of this name. Undefined if it would make none, as far as can be told. */
export const expectedRole = derived((estate) => memoized((live: KubernetesRole) => expectationFor(estate, live)));
