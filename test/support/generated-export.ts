// What `kubectl get` and `az` print, for a made-up estate. The markers are those of Rancher 2.15.0.
import { createHash } from 'node:crypto';
import { builtInRoleByName } from '../../src/platforms/azure/arm/catalog';
import { builtInRoles } from '../../src/platforms/rancher/catalog';
import { GLOBAL_ROLE, ROLE_TEMPLATE } from '../../src/platforms/rancher/kinds';

const hash = (seed) => createHash('sha256').update(String(seed)).digest('hex');
export const guid = (seed) => hash(seed).replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');

/** Under jest, `structuredClone` gives objects that the YAML library does not take for plain ones. */
export const copyOf = (value) => JSON.parse(JSON.stringify(value));

function exported(apiVersion, kind, metadata, fields) {
  const uid = guid(`${kind} ${metadata.namespace} ${metadata.name}`);
  return { apiVersion, kind, metadata: { ...metadata, uid, resourceVersion: '7' }, ...fields };
}

export const liveRancher = (kind, name, fields = {}, metadata: any = {}): any =>
  exported(
    'management.cattle.io/v3',
    kind,
    {
      name,
      finalizers: ['controller.cattle.io/mgmt-auth-controller'],
      ...metadata,
      annotations: { 'lifecycle.cattle.io/create.mgmt-auth-controller': 'true', ...metadata.annotations },
    },
    fields,
  );

export const liveRbac = (kind, name, fields = {}, metadata = {}): any =>
  exported('rbac.authorization.k8s.io/v1', kind, { name, ...metadata }, fields);

export const liveBinding = (name, role, subject, metadata: any = {}) =>
  liveRbac(
    metadata.namespace ? 'RoleBinding' : 'ClusterRoleBinding',
    name,
    { roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: role }, subjects: [subject] },
    metadata,
  );

export const groupSubject = (name) => ({ apiGroup: 'rbac.authorization.k8s.io', kind: 'Group', name });
export const rule = (verbs, resources, apiGroups = ['']) => ({ apiGroups, resources, verbs });

export const TEAMS = [
  'Payments',
  'Search',
  'Données',
  'Risk & Fraud',
  'Mobile',
  'Ledger',
  'Maps',
  'Ads',
  'Web',
  'Data',
];
const ROLE_NAMES = ['App Viewer', 'CI Deployer', 'Debugger', 'Config Editor', 'Job Runner', 'Log Reader'];
const RESOURCES = ['pods', 'services', 'events', 'configmaps', 'endpoints', 'pods/log'];

export const clusterIdOf = (index) => `c-m-${hash(`cluster ${index}`).slice(0, 8)}`;
export const projectIdOf = (index) => `p-${hash(`project ${index}`).slice(0, 5)}`;
export const templateIdOf = (index) => `rt-${hash(`role ${index}`).slice(0, 5)}`;

export function liveProject(cluster, name, displayName, metadata = {}) {
  const fields = { spec: { clusterName: cluster, displayName }, status: { backingNamespace: `${cluster}-${name}` } };
  return liveRancher('Project', name, fields, { namespace: cluster, ...metadata });
}

export function liveProjectBinding(cluster, project, name, roleTemplateName, subject) {
  const fields = { projectName: `${cluster}:${project}`, roleTemplateName, ...subject };
  return liveRancher('ProjectRoleTemplateBinding', name, fields, { namespace: `${cluster}-${project}` });
}

export const liveClusterBinding = (clusterName, name, roleTemplateName, subject, metadata = {}) =>
  liveRancher(
    'ClusterRoleTemplateBinding',
    name,
    { clusterName, roleTemplateName, ...subject },
    { namespace: clusterName, ...metadata },
  );

export const localUser = (userName) => ({ userName, userPrincipalName: `local://${userName}` });

function installation() {
  const bootstrapping = { labels: { 'authz.management.cattle.io/bootstrapping': 'admin-user' } };
  const builtIns = [ROLE_TEMPLATE, GLOBAL_ROLE].flatMap((type: any) =>
    [...builtInRoles(type, {}).values()].map(({ name, body: { metadata, ...fields } }: any) =>
      liveRancher(type.kind, name, copyOf(fields)),
    ),
  );
  const fleet = { userName: 'u-mo773yttt4', userPrincipalName: 'system://provisioning/fleet-local/local' };
  return [
    ...builtIns,
    liveRancher('User', 'user-first', { username: 'admin', password: 'a-password-hash' }, bootstrapping),
    liveRancher(
      'GlobalRoleBinding',
      'globalrolebinding-a',
      { globalRoleName: 'admin', ...localUser('user-first') },
      bootstrapping,
    ),
    liveClusterBinding('local', 'local-fleet-local-owner', 'cluster-owner', fleet),
    liveRancher('User', 'u-ana', { username: 'ana', displayName: 'Ana Example', principalIds: ['local://u-ana'] }),
    liveRancher('GlobalRoleBinding', 'grb-ana01', { globalRoleName: 'user', ...localUser('u-ana') }),
  ];
}

/** Objects by the name of their cluster. Every project has a creator, a namespace, and `bindingsEach` bindings to groups. */
export function generatedExport({ clusters = 1, projects = 2, bindingsEach = 2 } = {}): Record<string, any[]> {
  const local = installation();
  const byCluster: Record<string, any[]> = { local };
  const templates = ROLE_NAMES.map((displayName, index) =>
    liveRancher('RoleTemplate', templateIdOf(index), {
      displayName,
      context: 'project',
      builtin: false,
      description: '',
      rules: [rule(['get', 'list'], [RESOURCES[index]])],
    }),
  );
  local.push(...templates);

  const nameOf = (index) => (index === 0 ? 'prod' : `region-${index}`);
  for (let index = 0; index < clusters; index++) {
    const id = clusterIdOf(index);
    local.push(liveRancher('Cluster', id, { spec: { displayName: nameOf(index) } }));
    for (const name of ['System', 'Default']) {
      const labels = { [`authz.management.cattle.io/${name.toLowerCase()}-project`]: 'true' };
      local.push(liveProject(id, projectIdOf(`${name} ${index}`), name, { labels }));
    }
    const admin = { kind: 'User', name: 'user-first' };
    byCluster[nameOf(index)] = [
      liveBinding('globaladmin-user-first', 'cluster-admin', admin),
      ...templates.map(({ metadata: { name }, rules }) =>
        liveRbac(
          'ClusterRole',
          name,
          { rules: copyOf(rules) },
          { annotations: { 'authz.cluster.cattle.io/clusterrole-owner': name } },
        ),
      ),
    ];
  }

  for (let index = 0; index < projects; index++) {
    const [cluster, project, team] = [clusterIdOf(index % clusters), projectIdOf(index), TEAMS[index % TEAMS.length]];
    const downstream = byCluster[nameOf(index % clusters)];
    const namespace = `apps-${index}`;
    local.push(
      liveProject(cluster, project, team, { annotations: { 'field.cattle.io/creatorId': 'u-ana' } }),
      liveProjectBinding(cluster, project, 'creator-project-owner', 'project-owner', localUser('u-ana')),
    );
    const annotations = { 'field.cattle.io/projectId': `${cluster}:${project}` };
    downstream.push(exported('v1', 'Namespace', { name: namespace, annotations }, {}));
    for (let each = 0; each < bindingsEach; each++) {
      const name = `prtb-${hash(`${index} ${each}`).slice(0, 5)}`;
      const group = `okta_group://${team}-${['Devs', 'CI', 'Leads'][each] ?? each}`;
      const role = templateIdOf(each % ROLE_NAMES.length);
      local.push(liveProjectBinding(cluster, project, name, role, { groupPrincipalName: group }));
      const labels = { 'authz.cluster.cattle.io/rtb-owner-updated': `${cluster}-${project}_${name}` };
      downstream.push(liveBinding(`rb-${name.slice(5)}`, role, groupSubject(group), { namespace, labels }));
    }
  }
  return byCluster;
}

/** One folder for each cluster, for `folderWith`. */
export const exportFiles = (byCluster, folder = 'exports') =>
  Object.fromEntries(Object.entries(byCluster).map(([name, objects]) => [`${folder}/${name}/all.yaml`, objects]));

export const SUBSCRIPTION = `/subscriptions/${guid('subscription')}`;

/** One entry of `az role assignment list`. */
export function listedAssignment(seed, roleName, principalName, scope, roleGuid = builtInRoleByName(roleName)?.id) {
  return {
    condition: null,
    description: null,
    id: `${scope === '/' ? '' : scope}/providers/Microsoft.Authorization/roleAssignments/${guid(seed)}`,
    name: guid(seed),
    principalId: guid(principalName),
    principalName,
    principalType: principalName.includes('@') ? 'User' : 'Group',
    roleDefinitionId: `${SUBSCRIPTION}/providers/Microsoft.Authorization/roleDefinitions/${roleGuid}`,
    roleDefinitionName: roleName,
    scope,
    type: 'Microsoft.Authorization/roleAssignments',
  };
}

/** The output of `az role assignment list` and `az role definition list`. */
export function generatedListings(count) {
  const custom = {
    assignableScopes: [SUBSCRIPTION],
    description: 'Restarts virtual machines',
    id: `${SUBSCRIPTION}/providers/Microsoft.Authorization/roleDefinitions/${guid('operator')}`,
    name: guid('operator'),
    permissions: [
      {
        actions: ['Microsoft.Compute/virtualMachines/restart/action'],
        notActions: [],
        dataActions: [],
        notDataActions: [],
      },
    ],
    roleName: 'VM Operator',
    roleType: 'CustomRole',
    type: 'Microsoft.Authorization/roleDefinitions',
  };
  const roles = ['Reader', 'AcrPull', 'Monitoring Reader', 'Storage Blob Data Reader', 'VM Operator'];
  const assignments = Array.from({ length: count }, (_, index) => {
    const role = roles[index % roles.length];
    const holder = Math.floor(index / roles.length);
    const principal = holder % 4 === 3 ? `person${holder}@example.com` : `Team ${holder}`;
    const scope = `${SUBSCRIPTION}/resourceGroups/rg-${holder % 3}`;
    return listedAssignment(index, role, principal, scope, builtInRoleByName(role)?.id ?? custom.name);
  });
  return { assignments, definitions: [custom] };
}
