import { isDeepStrictEqual } from 'node:util';
import type { GapReach, Unanalysed } from '../../model/access/gap';
import type { Estate } from '../../model/objects/estate';
import { annotationOf, contentOf, isChecked, Manifest } from '../../model/objects/manifest';
import { own, valueAt } from '../../model/support/json';
import { hasPlaceholder, quote } from '../../model/support/text';
import { runsCommand } from '../common/commands';
import { kindsInText } from '../common/embedded-objects';
import { copiesOf } from '../common/variants';
import {
  CLUSTER_ROLE_BINDING,
  CONFIG_MAP,
  RBAC_KINDS,
  ROLE_BINDING,
  RoleBindingFields,
  RoleFields,
  SECRET,
  SERVICE_ACCOUNT,
} from './kinds';
import { CLUSTERS, EVERY_CLUSTER, wholeCluster } from './place';
import { boundRole, labelsBearOnAccess, variantsBoundBy } from './roles';

/** Other products' kinds from which a controller makes roles or bindings in the same cluster, by API group. */
const MAKE_BINDINGS: Readonly<Record<string, readonly string[]>> = {
  'rbacmanager.reactiveops.io': ['RBACDefinition'],
  'capsule.clastix.io': ['Tenant'],
  'authorization.openshift.io': ['Role', 'ClusterRole', 'RoleBinding', 'ClusterRoleBinding'],
  'user.openshift.io': ['Group'],
  'hnc.x-k8s.io': ['HierarchyConfiguration', 'SubnamespaceAnchor'],
  'kubeflow.org': ['Profile'],
};

/** The arguments of kubectl and oc that write roles or bindings. */
const BINDING_ARGUMENTS =
  /\b((create|patch|label)\W{1,9}((n|namespace)\W{1,9}[\w-]{1,63}\W{1,9})?(cluster|project|global)?role(template)?(binding)?s?\b(?!=)|set\W{1,9}subject\b|add-(cluster-)?role-to-)/;

/** Annotations that give a service account an identity in AWS or Google Cloud. */
const CLOUD_IDENTITIES = ['eks.amazonaws.com/role-arn', 'iam.gke.io/gcp-service-account'];

/** The header of an object of Rancher, its provider or the Azure operator. */
const PLATFORM_OBJECT = /apiVersion\W{1,9}(management\.cattle\.io|[\w.]+rancher2[\w.]+|authorization\.azure\.com)\//;

const TOKEN_TYPES = ['kubernetes.io/service-account-token', 'bootstrap.kubernetes.io/token'];

/** With these, mittwald/kubernetes-replicator copies an object to other namespaces. */
const REPLICATION = /^replicator\.v1\.mittwald\.de\/replicate-(to|from)/;

function makesBindings(reason: string): Unanalysed[] {
  return [{ cause: 'makes-access', reason, grantsThrough: RBAC_KINDS, staysInCluster: true }];
}

export function kubernetesGaps(estate: Estate, manifest: Manifest): Unanalysed[] {
  const { type, group, kind } = manifest;
  if (isChecked(manifest)) return [...replication(manifest), ...unknownVariant(estate, manifest)];
  if (own(MAKE_BINDINGS, group)?.includes(kind) || generatesRbac(manifest))
    return makesBindings('makes a controller write roles or bindings');
  if (runsCommand(manifest, /\b(kubectl|oc)\b/, BINDING_ARGUMENTS))
    return makesBindings('has a command that makes or changes roles or bindings');
  if (type === SERVICE_ACCOUNT) return cloudIdentity(manifest);
  if (type === CONFIG_MAP) return ofConfigMap(manifest);
  return kind.endsWith('Secret') ? ofSecret(manifest) : [];
}

function replication(manifest: Manifest): Unanalysed[] {
  const { uid, annotations = {} } = manifest.body.metadata ?? {};
  // In an export they tell what the controller has done already.
  const entries = uid ? [] : Object.entries(annotations).filter(([key]) => REPLICATION.test(key));
  if (entries.length === 0) return [];
  const [gap] = makesBindings(`has the annotation ${quote(entries[0][0])}, which makes a controller grant more`);
  return [{ ...gap, content: [entries, contentOf(manifest)], harmless: 'removal' }];
}

/** A binding that lies outside the overlays that define its role could meet any of their versions. */
function unknownVariant(estate: Estate, manifest: Manifest): Unanalysed[] {
  if (manifest.type !== ROLE_BINDING && manifest.type !== CLUSTER_ROLE_BINDING) return [];
  const binding = manifest as Manifest<RoleBindingFields>;
  const role = boundRole(estate, binding);
  const contents = role && !variantsBoundBy(estate, binding) ? copiesOf(estate, role).map(contentOf) : [];
  if (contents.every((each) => isDeepStrictEqual(each, contents[0]))) return [];
  const [gap] = makesBindings("binds a role that differs between folders; name their clusters under 'destinations'");
  return [{ ...gap, cause: 'variants', content: [contentOf(binding), contents], harmless: 'removal' }];
}

/** A binding finds the version of its role in its own overlay, but aggregation knows only one version. */
export function variantsHideRules(estate: Estate, copies: readonly Manifest<RoleFields>[]): boolean {
  const aggregatedParts = copies.map((role) => {
    const labels = Object.entries(role.body.metadata?.labels ?? {});
    const selected = labels.filter(([key]) => labelsBearOnAccess(estate, role, [key]));
    return selected.length > 0 ? [Object.fromEntries(selected), contentOf(role)] : undefined;
  });
  return aggregatedParts.some((each) => !isDeepStrictEqual(each, aggregatedParts[0]));
}

/** Whether a Kyverno policy or a Gatekeeper mutator makes or changes roles or bindings. */
function generatesRbac({ group, kind, body }: Manifest): boolean {
  if (group !== 'mutations.gatekeeper.sh' && !group.endsWith('kyverno.io')) return false;
  const text = JSON.stringify(valueAt(body, '/spec') ?? '');
  const isMutating =
    !group.endsWith('kyverno.io') || /^(Mutat|Generat)/.test(kind) || /"(generate|mutate)":/.test(text);
  return isMutating && /role(binding|template\w*)?s?"/i.test(text);
}

function cloudIdentity(account: Manifest): Unanalysed[] {
  const content = CLOUD_IDENTITIES.map((key) => annotationOf(account, key));
  if (!content.some(Boolean)) return [];
  return [{ cause: 'identity', reason: 'is tied to a cloud identity', content, harmless: 'removal' }];
}

function ofConfigMap(configMap: Manifest): Unanalysed[] {
  const keys = Object.keys(valueAt(configMap.body, '/data') ?? {});
  if (keys.includes('mapRoles') || keys.includes('mapUsers')) return makesBindings('puts AWS identities in groups');
  if (configMap.name === 'argocd-cm' || keys.some((key) => /^policy\.(default|(.+\.)?csv)$/.test(key)))
    return [{ cause: 'identity', reason: 'decides who may do what in Argo CD' }];
  return objectsAsText(configMap);
}

/** A Secret, or an object from which a controller makes one. */
function ofSecret(secret: Manifest): Unanalysed[] {
  const text = JSON.stringify(secret.document.json);
  if (TOKEN_TYPES.some((type) => text.includes(`"${type}"`))) {
    const reason = 'is a token, which lets whoever can read it act as another identity';
    return [{ cause: 'identity', reason, harmless: 'removal' }];
  }
  if (text.includes('"argocd.argoproj.io/secret-type":"cluster"'))
    return [{ cause: 'target', reason: 'decides which applications Argo CD sends to a cluster' }];
  return secret.type === SECRET ? objectsAsText(secret) : [];
}

/** Such text is only data, unless something else applies it. */
function objectsAsText({ body }: Manifest): Unanalysed[] {
  const textsAt = (field: string): string[] =>
    Object.values(valueAt(body, field) ?? {}).filter((value) => typeof value === 'string');
  const decoded = [...textsAt('/data'), ...textsAt('/binaryData')].map((text) =>
    Buffer.from(text, 'base64').toString(),
  );
  const texts = [...textsAt('/data'), ...textsAt('/stringData'), ...decoded];
  return texts.some((text) => kindsInText(text, RBAC_KINDS).length > 0 || PLATFORM_OBJECT.test(text))
    ? [{ cause: 'makes-access', reason: 'holds access objects as text' }]
    : [];
}

/** @param cluster Undefined if it may be any. */
export function clustersReached(cluster?: string): GapReach[] {
  const places = cluster === undefined || hasPlaceholder(cluster) ? EVERY_CLUSTER : [wholeCluster(cluster)];
  return places.map((place) => ({ domain: CLUSTERS.name, place }));
}
