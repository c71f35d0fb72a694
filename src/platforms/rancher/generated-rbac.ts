import { groupBy } from '../../model/support/collections';
import { derived, Estate } from '../../model/objects/estate';
import { keyOf, Manifest } from '../../model/objects/manifest';
import { CLUSTER_ROLE, CLUSTER_ROLE_BINDING, RBAC_GROUP, ROLE_BINDING, RoleBindingFields } from '../kubernetes/kinds';
import { CLUSTER_BINDING, GENERATED_BY_LABEL, RANCHER_GROUP } from './kinds';
import { templatesOf } from './roles';

// How Rancher marks the Kubernetes RBAC that it makes. Files are those of rancher/rancher 2.15.

type KubernetesBinding = Manifest<RoleBindingFields>;

/** pkg/rbac/common.go, pkg/controllers/managementuser/rbac/handler_base.go and namespace_handler.go. */
const MARKER_KEY =
  /^authz\.(cluster|management)\.(cattle|auth)\.io\/|^management\.cattle\.io\/roletemplate-aggregation/;

/** The label's key names the Rancher binding: managementuser/rbac/prtb_handler.go and management/auth/crtb_handler.go. */
const MARKER_VALUES = [
  'owner-user',
  'membership-binding-owner',
  'memberhsip-binding-owner',
  'crtb-in-project-binding-owner',
  'prtb-in-cluster-binding-owner',
];

/** The namespaces of Rancher, its agent and Fleet. */
const RANCHER_NAMESPACE = /^(cattle-.+|fleet-(system|default|local)|cluster-fleet-.+)$/;

/** pkg/systemtemplate/template.go binds it to the user `kube-apiserver`. */
const AGENT_PROXY_BINDING = 'proxy-role-binding-kubernetes-master';

export function isKubernetesBinding(manifest: Manifest): manifest is KubernetesBinding {
  return manifest.type === ROLE_BINDING || manifest.type === CLUSTER_ROLE_BINDING;
}

function hasMarker({ body: { metadata = {} } }: Manifest): boolean {
  const { labels = {}, annotations = {}, ownerReferences = [] } = metadata;
  return (
    Object.keys({ ...labels, ...annotations }).some((key) => MARKER_KEY.test(key)) ||
    Object.values(labels).some((value) => MARKER_VALUES.includes(value)) ||
    ownerReferences.some((owner) => String(Reflect.get(owner, 'apiVersion')).startsWith(`${RANCHER_GROUP}/`))
  );
}

/** Whether a binding is for Rancher's own components, the accounts by which it impersonates users included. */
export function isForRancherItself({ name, namespace, body: { subjects = [] } }: KubernetesBinding): boolean {
  return (
    subjects.length > 0 &&
    subjects.every((subject) =>
      subject.kind === 'ServiceAccount'
        ? RANCHER_NAMESPACE.test(subject.namespace ?? namespace ?? '')
        : name === AGENT_PROXY_BINDING && subject.name === 'kube-apiserver',
    )
  );
}

/** Whether Rancher made this binding to carry out one of its own. It should then grant nothing that those do not. */
export function isGeneratedBinding(manifest: Manifest): boolean {
  if (manifest.type === CLUSTER_BINDING) return Boolean(manifest.body.metadata?.labels?.[GENERATED_BY_LABEL]);
  if (!isKubernetesBinding(manifest) || isForRancherItself(manifest)) return false;
  // Older releases did not annotate the binding of an admin: GrbCRBName in pkg/rbac/common.go.
  return hasMarker(manifest) || (manifest.type === CLUSTER_ROLE_BINDING && /^globaladmin-u(ser)?-/.test(manifest.name));
}

/** The key of the Role or ClusterRole that a binding names. */
export function boundRoleKey({ destination, namespace, body: { roleRef = {} } }: KubernetesBinding): string {
  const { kind = '', name = '' } = roleRef;
  return keyOf({ destination, group: RBAC_GROUP, kind, name, namespace: kind === 'Role' ? namespace : undefined });
}

const bindingsByRole = derived((estate) => groupBy(estate.manifests.filter(isKubernetesBinding), boundRoleKey));

export function bindingsOfRole(estate: Estate, role: Manifest): readonly KubernetesBinding[] {
  return bindingsByRole(estate).get(keyOf(role)) ?? [];
}

/** Whether Rancher made this Role or ClusterRole from one of its own roles. */
export function isGeneratedRole(estate: Estate, role: Manifest): boolean {
  if (hasMarker(role)) return true;
  // The cluster-wide part of a project template has no marker: managementuser/rbac/prtb_handler.go.
  const template = role.type === CLUSTER_ROLE ? /^(.+)-promoted$/.exec(role.name)?.[1] : undefined;
  if (template === undefined) return false;
  return (
    templatesOf(estate).has(template) ||
    /^rt-[a-z0-9]{5}$/.test(template) ||
    bindingsOfRole(estate, role).some(isGeneratedBinding)
  );
}

/** Whether a Role or ClusterRole is bound, and only to Rancher's own components. */
export function isRoleOfRancherItself(estate: Estate, role: Manifest): boolean {
  const bindings = bindingsOfRole(estate, role);
  return bindings.length > 0 && bindings.every(isForRancherItself);
}

/** The Rancher bindings that a generated binding's labels name, each as `namespace_name`: GetRTBLabel in pkg/rbac/common.go. */
export function ownersNamedBy(labels: Readonly<Record<string, unknown>>): string[] {
  return Object.entries(labels).flatMap(([key, value]) => {
    if (key === 'authz.cluster.cattle.io/rtb-owner-updated') return [String(value)];
    return value === 'owner-user' ? [key] : [];
  });
}
