import { RANCHER_GROUP } from './kinds';
import { Reach } from '../../model/access/risk';
import { isNamed, on, READ, RuleRisk, WRITE } from '../kubernetes/rule-risk';

const MANAGEMENT = { addOn: 'rancher', isLocal: true, isClusterScoped: true, warnsFrom: Reach.PART } as const;

/**
 * From rancher/rancher, pkg/data/management/role_data.go and the RBAC controllers, and rancher/webhook, docs.md. The risks
 * of settings, drivers and tokens are deduced from the permission.
 */
export const RANCHER_RISKS: readonly RuleRisk[] = [
  {
    ...MANAGEMENT,
    id: 'risk-rancher-escalation',
    ability: "escalate or bind Rancher's roles",
    consequence: "skips the webhook's escalation check",
    weight: 96,
    isRightToGrant: true,
    opens: 'every cluster',
    rules: [on(['escalate', 'bind'], RANCHER_GROUP, 'globalroles'), on(['escalate'], RANCHER_GROUP, 'roletemplates')],
  },
  {
    ...MANAGEMENT,
    id: 'risk-rancher-users',
    ability: "write Rancher's users",
    consequence: 'takes over their accounts',
    weight: 93,
    isRightToGrant: true,
    opens: 'every cluster',
    rules: [on(WRITE, RANCHER_GROUP, 'users')],
  },
  {
    ...MANAGEMENT,
    id: 'risk-rancher-settings',
    ability: "change Rancher's settings, features or login providers",
    consequence: 'changes who can log in and how the server behaves',
    weight: 92,
    opens: 'every cluster',
    rules: [on(['update', 'patch'], RANCHER_GROUP, 'authconfigs', 'settings', 'features')],
  },
  {
    ...MANAGEMENT,
    id: 'risk-rancher-drivers',
    ability: "write Rancher's drivers",
    consequence: 'supplies code that Rancher runs',
    weight: 91,
    opens: 'every cluster',
    rules: [on(WRITE, RANCHER_GROUP, 'nodedrivers', 'kontainerdrivers')],
  },
  {
    // rancher/fleet, internal/helmdeployer/impersonate.go: the agent deploys as cluster-admin by default. A ManagedChart
    // becomes a bundle: rancher/rancher, pkg/controllers/provisioningv2/managedchart/managedchart.go.
    id: 'risk-fleet',
    ability: 'write Fleet repositories or bundles',
    consequence: "deploys any manifest to the workspace's clusters",
    weight: 88,
    addOn: 'rancher',
    warnsFrom: Reach.PART,
    isLocal: true,
    opens: 'every cluster',
    rules: [
      on(WRITE, 'fleet.cattle.io', 'gitrepos', 'bundles', 'bundledeployments', 'helmops'),
      on(WRITE, RANCHER_GROUP, 'managedcharts'),
    ],
  },
  {
    ...MANAGEMENT,
    id: 'risk-rancher-roles',
    ability: "write Rancher's roles",
    consequence: 'changes the rights of everyone who has or inherits a role',
    weight: 82,
    isRightToGrant: true,
    rules: [on(WRITE, RANCHER_GROUP, 'roletemplates', 'globalroles')],
  },
  {
    id: 'risk-rancher-ownership',
    ability: "use the verb 'own'",
    consequence: 'makes them an owner, who can edit and delete the cluster or project',
    weight: 75,
    isRightToGrant: true,
    addOn: 'rancher',
    warnsFrom: Reach.WHOLE,
    rules: [on(['own'], RANCHER_GROUP, 'clusters', 'projects')],
  },
  {
    id: 'risk-rancher-recovery',
    ability: 'read registration tokens or restore snapshots',
    consequence: 'adds nodes to a cluster, or rolls it back and so restores revoked access',
    weight: 74,
    addOn: 'rancher',
    warnsFrom: Reach.WHOLE,
    isLocal: true,
    rules: [
      on([...READ, 'create'], RANCHER_GROUP, 'clusterregistrationtokens'),
      on(WRITE, 'operation.cattle.io', 'etcdsnapshotrestores'),
    ],
  },
  {
    id: 'risk-rancher-members',
    ability: "write Rancher's bindings",
    consequence: 'gives their own rights to others, outside Git',
    weight: 65,
    isRightToGrant: true,
    addOn: 'rancher',
    warnsFrom: Reach.WHOLE,
    isLocal: true,
    rules: [
      on(WRITE, RANCHER_GROUP, 'globalrolebindings', 'clusterroletemplatebindings', 'projectroletemplatebindings'),
    ],
  },
  {
    id: 'risk-rancher-catalogs',
    ability: 'write chart repositories',
    consequence: "supplies code that the cluster's admins will install",
    weight: 58,
    addOn: 'rancher',
    warnsFrom: Reach.WHOLE,
    isClusterScoped: true,
    rules: [on(WRITE, 'catalog.cattle.io', 'clusterrepos')],
  },
  {
    id: 'risk-rancher-pod-security',
    ability: "use the verb 'updatepsa'",
    consequence: 'lets privileged pods into namespaces',
    weight: 57,
    addOn: 'rancher',
    warnsFrom: Reach.PART,
    isClusterScoped: true,
    rules: [on(['updatepsa'], RANCHER_GROUP, 'projects')],
  },
  {
    id: 'risk-rancher-namespace-move',
    ability: 'move namespaces into projects',
    consequence: 'changes who can reach them',
    weight: 38,
    addOn: 'rancher',
    warnsFrom: Reach.WHOLE,
    isClusterScoped: true,
    isMild: isNamed,
    rules: [on(['manage-namespaces'], RANCHER_GROUP, 'projects')],
  },
  {
    id: 'risk-rancher-project-creation',
    ability: 'create projects',
    consequence: "gives them each new project's default role",
    weight: 25,
    addOn: 'rancher',
    isLocal: true,
    rules: [on(['create'], RANCHER_GROUP, 'projects')],
  },
];
