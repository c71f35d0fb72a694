import { EXAMPLE_ORGANISATION } from '../../gitops/codeowners';
import { CONFIG_FILE } from '../../input/read-config';
import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { compareText, groupBy, unique } from '../../model/support/collections';
import type { AzureConfig, ClusterConfig, GroupConfig, RbacConfig, UserConfig } from '../../model/config/config';
import type { Estate } from '../../model/objects/estate';
import { isBuiltIn, Manifest } from '../../model/objects/manifest';
import { isGuid } from '../../model/objects/names';
import { listedCredentials } from '../../platforms/azure/live/listed-credentials';
import { assignmentsOf } from '../../platforms/azure/objects/assignments';
import { listedPrincipalName } from '../../platforms/azure/live/listed';
import { peopleOf } from '../../platforms/common/people';
import { isKubernetesBinding } from '../../platforms/kubernetes/ownership/uses';
import { ownershipOf } from '../../platforms/live-kinds';
import { rancherCatalog } from '../../platforms/rancher/catalog';
import { AGGREGATION_FEATURE, aggregationFeatureIn } from '../../platforms/rancher/features';
import { BINDING_KINDS, GLOBAL_ROLE, PROJECT, ROLE_TEMPLATE } from '../../platforms/rancher/kinds';
import { locationsOf } from '../../platforms/rancher/locations';
import { isSystemPrincipal } from '../../platforms/rancher/ownership/system-users';
import { parsePrincipal } from '../../platforms/rancher/principals';
import { backingNamespaces, projectIdOf } from '../../platforms/rancher/projects';
import { yamlOf } from './existing-files';
import { Files, inParts, lineCount, partName } from './files';
import { distinctNames } from './names';
import { isAsCatalogued } from './selection';

interface Named {
  readonly name: string;
  readonly id: string;
}

/** Entries by name, sorted. Two that share a name get their IDs beside it. */
function byName<T extends Named, Entry>(items: readonly T[], entryOf: (item: T) => Entry): Record<string, Entry> {
  const names = distinctNames(items, ({ name, id }) => [name, `${name} (${id})`]);
  const sorted = [...names].sort(([, left], [, right]) => compareText(left.toLowerCase(), right.toLowerCase()));
  return Object.fromEntries(sorted.map(([item, name]) => [name, entryOf(item)]));
}

/** The release whose built-in roles are most like the exported ones. Of equals, the newest. */
function releaseShownBy(estate: Estate): string | undefined {
  const builtIns: Manifest[] = [...estate.all(ROLE_TEMPLATE), ...estate.all(GLOBAL_ROLE)].filter(isBuiltIn);
  if (builtIns.length === 0) return undefined;
  const scored = Object.keys(rancherCatalog().releases).map((rancherVersion) => ({
    rancherVersion,
    score: builtIns.filter((role) => isAsCatalogued({ config: { rancherVersion } }, role)).length,
  }));
  return scored.reduce((best, each) => (each.score >= best.score ? each : best)).rancherVersion;
}

function clustersIn(estate: Estate, clusterIds: ReadonlyMap<string, string>): Record<string, ClusterConfig> {
  const names = new Map([...clusterIds].map(([name, id]) => [id, name]));
  const ids = unique([...names.keys(), ...locationsOf(estate).clusters.keys()]).filter(Boolean);
  const outsideGit = groupBy(
    estate.all(PROJECT).filter((project) => ownershipOf(estate, project)),
    (project) => projectIdOf(project).split(':')[0],
  );
  const clusters = ids
    .filter((id) => id !== LOCAL_CLUSTER || names.has(id) || outsideGit.has(id))
    .map((id) => ({ id, name: names.get(id) ?? id }));
  return byName(clusters, ({ id }) => {
    const projects = (outsideGit.get(id) ?? []).map((project) => ({
      id: project.name,
      name: project.body.spec?.displayName || project.name,
      backingNamespace: backingNamespaces(estate).get(projectIdOf(project)) ?? project.name,
    }));
    return projects.length > 0 ? { id, projects: byName(projects, ({ name, ...entry }) => entry) } : { id };
  });
}

/** What a principal's ID shows of its name: the common name in LDAP, and the start of a GUID. */
function nameInId(principal: string, noun: string): string {
  const id = parsePrincipal(principal)?.id || principal;
  if (isGuid(id) || /^\d+$/.test(id)) return `${noun}-${id.slice(0, 8)}`;
  return /^(?:cn|uid)=((?:\\.|[^,])+)/i.exec(id)?.[1].replace(/\\(.)/g, '$1') ?? id;
}

/** The names that Azure's listings give to the principals of one type, by object ID. */
function listedPrincipals(estate: Estate, type: string): Map<string, string | undefined> {
  const names = new Map<string, string | undefined>();
  for (const { principal, manifest } of assignmentsOf(estate)) {
    const { objectId } = principal;
    if (objectId && principal.type === type) names.set(objectId, listedPrincipalName(manifest) ?? names.get(objectId));
  }
  return names;
}

/** Only groups that something is granted to. A user is often in hundreds of others. */
function groupsIn(estate: Estate): Record<string, GroupConfig> {
  const listed = listedPrincipals(estate, 'Group');
  const principals = unique([
    ...BINDING_KINDS.flatMap((type) => estate.all(type)).map(({ body }) => body.groupPrincipalName || body.groupName),
    ...estate.manifests
      .filter(isKubernetesBinding)
      .flatMap(({ body }) => (body.subjects ?? []).filter(({ kind }) => kind === 'Group').map(({ name }) => name)),
    ...[...listed.keys()].map((objectId) => `azuread_group://${objectId}`),
  ]).filter((principal): principal is string => Boolean(principal) && !/^(system|kubeadm|eks):/.test(principal ?? ''));
  const groups = principals
    // The config takes a bare GUID for Entra's principal, which is the same group.
    .filter((principal) => !isGuid(principal))
    .map((principal) => {
      const id = principal.replace(/^azuread_group:\/\/(?=[0-9a-f-]{36}$)/, '');
      return { id, name: peopleOf(estate).groupNames.get(principal) ?? listed.get(id) ?? nameInId(principal, 'group') };
    });
  return byName(groups, ({ id }) => ({ id }));
}

function usersIn(estate: Estate): Record<string, UserConfig> {
  const people = peopleOf(estate);
  const users: (Named & UserConfig)[] = [];
  for (const { id, displayName, login, principals } of people.all) {
    const name = displayName ?? login ?? (principals[0] && nameInId(principals[0], 'user'));
    if (name && !principals.some(isSystemPrincipal))
      users.push({ id, name, ...(principals.length > 0 && { principals }) });
  }
  for (const [id, name] of listedPrincipals(estate, 'User')) if (name && !people.withId(id)) users.push({ id, name });
  return byName(users, ({ name, ...entry }) => entry);
}

function azureIn(estate: Estate): AzureConfig | undefined {
  const subscriptions = [...listedCredentials(estate)].map(([id, credentialFrom]) => ({
    name: nameInId(id, 'subscription'),
    id,
    credentialFrom,
  }));
  return subscriptions.length > 0 ? { subscriptions: byName(subscriptions, ({ name, ...entry }) => entry) } : undefined;
}

/** The names and the release that exports show. */
export function configShownBy(estate: Estate, clusterIds: ReadonlyMap<string, string>): RbacConfig {
  const aggregation = aggregationFeatureIn(estate);
  return {
    rancherVersion: releaseShownBy(estate),
    rancherFeatures: aggregation && { [AGGREGATION_FEATURE]: aggregation.isOn },
    clusters: clustersIn(estate, clusterIds),
    azure: azureIn(estate),
    groups: groupsIn(estate),
    users: usersIn(estate),
  };
}

export const SCHEMA_COMMENT = '# yaml-language-server: $schema=node_modules/cdk8s-rbac/rbac.schema.json\n';

export const DROP_EXPIRED =
  '# Only deploy/ is applied, and `publish` leaves expired grants out of it.\ndropExpired: true\n';

export const OWNERS_SECTION = `# Who approves access in which places: see node_modules/cdk8s-rbac/docs/approval.md.
# These reviewers are examples. Replace them, or nobody is asked.
owners:
  security: { reviewers: ['${EXAMPLE_ORGANISATION}security'], default: true }
`;

const GUARDRAILS_COMMENT = '# Add guardrails here: see node_modules/cdk8s-rbac/docs/guardrails.md.\n';

/** The depth from which each section is written on one line. */
const FLOW_LEVELS = { clusters: 4, groups: 2, users: 2 } as const;

/** The most lines of one section in `rbac.yaml`. A longer one gets files of its own, which `rbac.yaml` extends. */
const MOST_LINES = { clusters: 90, groups: 110, users: 60 } as const;

export function configFiles(config: RbacConfig): Files {
  const files: Files = new Map();
  const sections: string[] = [];
  for (const section of ['clusters', 'groups', 'users'] as const) {
    const textOf = (entries: readonly (readonly [string, unknown])[]): string =>
      yamlOf({ [section]: Object.fromEntries(entries) }, FLOW_LEVELS[section]);
    const entries = Object.entries<unknown>(config[section] ?? {});
    if (entries.length === 0) continue;
    if (lineCount(textOf(entries)) <= MOST_LINES[section]) {
      sections.push(textOf(entries));
      continue;
    }
    for (const [index, part] of inParts(entries, (entry) => lineCount(textOf([entry])) - 2).entries())
      files.set(`config/${partName(section, index)}.yaml`, textOf(part));
  }
  const { rancherVersion, rancherFeatures, azure, existing = [] } = config;
  const head = [
    SCHEMA_COMMENT,
    files.size > 0 && yamlOf({ extends: [...files.keys()].map((file) => `./${file}`) }, -1),
    rancherVersion &&
      `# The exported built-in roles are most like those of this release. Correct it if you run another release.\n${yamlOf({ rancherVersion }, -1)}`,
    rancherFeatures &&
      `# As the exported Feature has it. Change it when you switch the flag in Rancher.\n${yamlOf({ rancherFeatures }, 1)}`,
    azure &&
      `# Azure Service Operator needs a credential for each subscription. Create these Secrets beside its objects.\n${yamlOf({ azure }, 3)}`,
    DROP_EXPIRED,
    existing.length > 0 &&
      `# What is live and not owned by Git, as CLUSTER=PATH. Answers and checks count it.\n${yamlOf({ existing }, -1)}`,
  ];
  return files.set(CONFIG_FILE, [...head.filter(Boolean), ...sections, OWNERS_SECTION, GUARDRAILS_COMMENT].join('\n'));
}
