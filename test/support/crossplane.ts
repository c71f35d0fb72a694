// Small valid managed resources, for tests to vary. Arguments: name, forProvider, the rest of spec, metadata.
import { GROUP, rule } from './manifests';

const managed =
  (prefix, kind, defaults) =>
  (name, forProvider = {}, spec = {}, metadata = {}): any =>
    JSON.parse(
      JSON.stringify({
        apiVersion: `${prefix}.rancher2.m.contrib.crossplane.io/v1`,
        kind,
        metadata: { name, namespace: 'platform', ...metadata },
        spec: { forProvider: { name, ...defaults, ...forProvider }, ...spec },
      }),
    );

export const managedTemplate = managed('rancher', 'RoleTemplate', { context: 'project', rules: [rule('get', 'pods')] });
export const managedGlobalRole = managed('rancher', 'GlobalRole', {});
export const managedGlobalBinding = managed('rancher', 'GlobalRoleBinding', {
  globalRoleId: 'user-base',
  groupPrincipalId: GROUP,
});
export const managedClusterBinding = managed('rancher', 'ClusterRoleTemplateBinding', {
  clusterId: 'c-1',
  roleTemplateId: 'nodes-view',
  groupPrincipalId: GROUP,
});
export const managedProjectBinding = managed('rbac', 'ProjectRoleTemplateBinding', {
  projectId: 'c-1:p-1',
  roleTemplateId: 'workloads-view',
  groupPrincipalId: GROUP,
});

export const adopting = (id) => ({ annotations: { 'crossplane.io/external-name': id } });
export const policies = (...managementPolicies) => ({ managementPolicies });
export const byRef = (name, more = {}) => ({ roleTemplateId: undefined, roleTemplateIdRef: { name, ...more } });
export const bySelector = (selector) => ({ roleTemplateId: undefined, roleTemplateIdSelector: selector });

export const clusterScoped = ({ apiVersion, metadata: { namespace, ...metadata }, ...rest }) => ({
  ...rest,
  apiVersion: apiVersion.replace('.m.', '.'),
  metadata,
});

/** The same resource as `kubectl get` would give it once it is ready. */
export const synced = (resource, id, observed = {}) => ({
  ...resource,
  metadata: { ...resource.metadata, uid: `uid-${resource.metadata.name}`, ...adopting(id) },
  status: { atProvider: { ...resource.spec.forProvider, id, ...observed } },
});
