import type { Kind } from '../../../model/objects/kind';
import type { Manifest } from '../../../model/objects/manifest';
import { isKubernetesBinding } from '../../kubernetes/ownership/uses';
import {
  BINDING_KINDS,
  CLUSTER_BINDING,
  GENERATED_BY_LABEL,
  GLOBAL_BINDING,
  PROJECT_BINDING,
  RANCHER_GROUP,
} from '../kinds';

// How Rancher marks what it makes. A mark only says what to compare an object with. Files are those of rancher/rancher 2.15.

const OWNER_LABEL = 'authz.cluster.cattle.io/rtb-owner-updated';

/** The keys on the bindings that Rancher generates, by the kinds of binding that they can come from. */
const SOURCE_KEYS: readonly { key: RegExp; kinds: readonly Kind[] }[] = [
  { key: /^authz\.management\.cattle\.io\/(globalrolebinding|grb-owner)$/, kinds: [GLOBAL_BINDING] },
  { key: /^authz\.cluster\.cattle\.io\/(globalrolebinding|admin-globalrole-checked)$/, kinds: [GLOBAL_BINDING] },
  { key: /^authz\.cluster\.cattle\.io\/crtb-owner/, kinds: [CLUSTER_BINDING] },
  { key: /^authz\.cluster\.cattle\.io\/prtb-owner/, kinds: [PROJECT_BINDING] },
];

/** With these values, the label's key names the source: management/auth/manager.go and managementuser/rbac/prtb_handler.go. */
const SOURCE_VALUES = new Map<string, readonly Kind[]>([
  ['owner-user', [PROJECT_BINDING]],
  ['prtb-in-cluster-binding-owner', [PROJECT_BINDING]],
  ['crtb-in-project-binding-owner', [CLUSTER_BINDING]],
  ['membership-binding-owner', [CLUSTER_BINDING, PROJECT_BINDING]],
  ['memberhsip-binding-owner', [CLUSTER_BINDING, PROJECT_BINDING]],
]);

/** NameForRoleBinding and NameForClusterRoleBinding in pkg/rbac/common.go. Some bindings have no other mark. */
const HASHED_NAME = /^c?rb-[a-z2-7]{10}$/;

const RANCHER_KEY =
  /^authz\.(cluster|management)\.(cattle|auth)\.io\/|^management\.cattle\.io\/roletemplate-aggregation|^cluster\.cattle\.io\/name$/;

/** pkg/controllers/management/auth/project_cluster/cluster_handler.go */
const INITIAL_PROJECT_LABELS = ['system', 'default'].map((name) => `authz.management.cattle.io/${name}-project`);

/** The label by which a project says that it is the System or the Default project of its cluster. */
export function initialLabelOf({ body }: Manifest): string | undefined {
  return INITIAL_PROJECT_LABELS.find((key) => body.metadata?.labels?.[key] === 'true');
}

function keysOf({ body: { metadata } }: Manifest): string[] {
  return Object.keys({ ...metadata?.labels, ...metadata?.annotations });
}

/** The kinds of Rancher binding that a binding says it was generated from. Empty if it does not say so. */
export function sourceKindsOf(binding: Manifest): readonly Kind[] {
  const { labels = {}, ownerReferences = [] } = binding.body.metadata ?? {};
  if (binding.type === CLUSTER_BINDING) return labels[GENERATED_BY_LABEL] ? [GLOBAL_BINDING] : [];
  if (!isKubernetesBinding(binding)) return [];
  // Older releases did not annotate the binding of an admin: GrbCRBName in pkg/rbac/common.go.
  if (/^globaladmin-u(ser)?-/.test(binding.name)) return [GLOBAL_BINDING];
  if (labels[OWNER_LABEL]) return [binding.namespace ? PROJECT_BINDING : CLUSTER_BINDING];
  const keys = keysOf(binding);
  return [
    ...SOURCE_KEYS.filter(({ key }) => keys.some((each) => key.test(each))).flatMap(({ kinds }) => kinds),
    ...Object.values(labels).flatMap((value) => SOURCE_VALUES.get(value) ?? []),
    ...BINDING_KINDS.filter(({ kind }) => ownerReferences.some((owner) => owner.kind === kind)),
  ];
}

/** Whether a binding seems to carry out one of Rancher's own. It should then grant nothing that those do not. */
export function seemsGenerated(manifest: Manifest): boolean {
  return sourceKindsOf(manifest).length > 0 || (isKubernetesBinding(manifest) && HASHED_NAME.test(manifest.name));
}

/** Whether a role or binding has any label, annotation or owner of Rancher's. */
export function hasRancherMark(manifest: Manifest): boolean {
  const owners = manifest.body.metadata?.ownerReferences ?? [];
  return (
    keysOf(manifest).some((key) => RANCHER_KEY.test(key)) ||
    owners.some((owner) => String(Reflect.get(owner, 'apiVersion')).startsWith(`${RANCHER_GROUP}/`))
  );
}

/** The Rancher bindings that a generated binding's labels name, each as `namespace_name`: GetRTBLabel in pkg/rbac/common.go. */
export function ownersNamedBy(labels: Readonly<Record<string, unknown>>): string[] {
  return Object.entries(labels).flatMap(([key, value]) => {
    if (key === OWNER_LABEL) return [String(value)];
    return value === 'owner-user' ? [key] : [];
  });
}
