// Small valid manifests, for tests to vary.

export const GROUP = 'azuread_group://3f6c1d52-8a47-4b0e-9c21-5de07a9b6e14';

export const rule = (verbs, resources, apiGroups = [''], more = {}) => ({
  verbs: [verbs].flat(),
  resources: [resources].flat(),
  apiGroups: [apiGroups].flat(),
  ...more,
});

const object =
  (apiVersion, kind, defaults: any = {}) =>
  (name, { metadata, ...fields }: any = {}) => ({
    apiVersion,
    kind,
    ...defaults,
    metadata: { name, ...defaults.metadata, ...metadata },
    ...fields,
  });

const RANCHER = 'management.cattle.io/v3';
export const template = object(RANCHER, 'RoleTemplate', { context: 'project' });
export const globalRole = object(RANCHER, 'GlobalRole');
export const project = object(RANCHER, 'Project', {
  metadata: { namespace: 'c-1' },
  spec: { clusterName: 'c-1', displayName: 'Project' },
});
export const globalBinding = object(RANCHER, 'GlobalRoleBinding', {
  globalRoleName: 'user-base',
  groupPrincipalName: GROUP,
});
export const clusterBinding = object(RANCHER, 'ClusterRoleTemplateBinding', {
  metadata: { namespace: 'c-1' },
  clusterName: 'c-1',
  roleTemplateName: 'nodes-view',
  groupPrincipalName: GROUP,
});
export const projectBinding = object(RANCHER, 'ProjectRoleTemplateBinding', {
  metadata: { namespace: 'c-1-p-1' },
  projectName: 'c-1:p-1',
  roleTemplateName: 'workloads-view',
  groupPrincipalName: GROUP,
});

const RBAC = 'rbac.authorization.k8s.io/v1';
export const role = object(RBAC, 'Role', { metadata: { namespace: 'default' } });
export const clusterRole = object(RBAC, 'ClusterRole');
export const roleBinding = object(RBAC, 'RoleBinding', { metadata: { namespace: 'default' } });
export const clusterRoleBinding = object(RBAC, 'ClusterRoleBinding');

/** The same object as `kubectl get` would give it. */
export const exported = (manifest) => ({
  ...manifest,
  metadata: { ...manifest.metadata, uid: `uid-${manifest.metadata.name}`, resourceVersion: '7' },
});
