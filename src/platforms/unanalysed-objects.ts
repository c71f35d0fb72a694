import { isDeepStrictEqual } from 'node:util';
import { derived } from '../model/objects/estate';
import { isJsonObject, own, pointer, valueAt, walk } from '../model/support/json';
import { annotationOf, contentOf, identityOf, isChecked, Manifest } from '../model/objects/manifest';
import { hasPlaceholder } from '../model/support/text';
import { CHECKED_KINDS, PLATFORMS } from '.';
import { embeddedObjects, holdsOnlyData, namesAccessKind } from './common/embedded-objects';
import { mistakeIn } from './common/identity-checks';
import { onlyGivesAzureAccess } from './azure/objects/unanalysed-objects';
import { EXTERNAL_NAME } from './crossplane/kinds';
import { isNamespace } from './kubernetes/kinds';
import { whyCredentialIsNotAnalysed } from './kubernetes/unanalysed-objects';
import { PROJECT_ANNOTATION } from './rancher/namespaces';

/** Kinds that apply manifests which are not in the input, or that change objects on their way in. */
const APPLYING_KINDS: Readonly<Record<string, readonly string[]>> = {
  'argoproj.io': ['Application', 'ApplicationSet', 'AppProject'],
  'kustomize.toolkit.fluxcd.io': ['Kustomization'],
  'helm.toolkit.fluxcd.io': ['HelmRelease'],
  'source.toolkit.fluxcd.io': ['GitRepository', 'OCIRepository', 'HelmRepository', 'HelmChart', 'Bucket'],
  'fleet.cattle.io': ['GitRepo', 'Bundle', 'HelmOp', 'ClusterGroup', 'BundleNamespaceMapping'],
  'helm.cattle.io': ['HelmChart', 'HelmChartConfig'],
  'management.cattle.io': ['ManagedChart'],
  'helm.crossplane.io': ['Release'],
  'helm.m.crossplane.io': ['Release'],
  'apiextensions.crossplane.io': ['Composition'],
  'pkg.crossplane.io': ['Provider', 'Configuration'],
  'operators.coreos.com': ['Subscription', 'OperatorGroup'],
  'addons.cluster.x-k8s.io': ['ClusterResourceSet', 'HelmChartProxy'],
  'hnc.x-k8s.io': ['HierarchyConfiguration', 'SubnamespaceAnchor', 'HNCConfiguration'],
  'fluxcd.controlplane.io': ['ResourceSet', 'FluxInstance'],
  'kappctrl.k14s.io': ['App'],
  'kro.run': ['ResourceGraphDefinition'],
  'config.projectsveltos.io': ['ClusterProfile', 'Profile'],
  'infra.contrib.fluxcd.io': ['Terraform'],
  'tf.upbound.io': ['Workspace'],
  'admissionregistration.k8s.io': [
    'MutatingWebhookConfiguration',
    'MutatingAdmissionPolicy',
    'MutatingAdmissionPolicyBinding',
  ],
};

/** Other products name their access kinds and fields with the same few words. */
const ACCESS_KIND =
  /Role(?![a-z])|Roles|RBAC|Rbac|IAM|Permission|Access(Policy|Entry)|PolicyAttachment|Member(ship)?s?$|Administrator$|^(Tenant|Group|Grant|SecurityContextConstraints)$/;
/** What the nodes of Kafka, Elasticsearch and the like are for. */
const NODE_ROLE = /^(broker|controller|master|cluster_manager|data(_\w+)?|ingest|worker|etcd|controlplane)$/;
const ACCESS_FIELD =
  /^(roleRef|(cluster)?role(Binding)?s|clusterRole(Name|Ref)?|(role(Template|Definition)|globalRole)(Id|Name|Reference)s?|accessPolicies|adminGroupObjectIDs|mapRoles|mapUsers|policy\.(default|(.+\.)?csv)|members?|owners|userAssignedIdentities|defaultClusterRoleForProjectMembers|kube-apiserver-arg)$/i;
/** Lists in which each item only gives access. */
const GRANT_LISTS = ['accessPolicies', 'adminGroupObjectIDs', 'userAssignedIdentities', 'members', 'owners'];
/** Who holds the roles that an object names. */
const HOLDER_FIELD = /^(subjects?|(user|group|principal|team|serviceAccount|namespace)(Name|Id)?s?)$/i;

/** Maps whose keys are free text. */
const LABEL_MAP = /(labels|annotations|selector)$/i;

/** The values of the fields with such names, each with its name. */
function fieldsLike(pattern: RegExp, manifest: Manifest | undefined): [string, unknown][] {
  const found: [string, unknown][] = [];
  walk(manifest?.body, (value, path) => {
    const name = path[path.length - 1];
    if (path[0] === 'status' || path[0] === 'metadata' || !pattern.test(name)) return;
    const isLabel = typeof value === 'string' && LABEL_MAP.test(path.at(-2) ?? '');
    if (!isLabel) found.push([name, value]);
  });
  return found;
}

/** Whether a list has nothing that an older one lacks. Other values must be equal. */
export function onlyDropsItems(before: unknown, after: unknown): boolean {
  if (!Array.isArray(before) || !Array.isArray(after)) return isDeepStrictEqual(before, after);
  const earlier = new Set(before.map((item) => JSON.stringify(item)));
  return after.every((item) => earlier.has(JSON.stringify(item)));
}

function fieldsAboutAccess(manifest: Manifest | undefined): [string, unknown][] {
  const isNodeRole = ([name, value]: [string, unknown]): boolean =>
    name === 'roles' &&
    Array.isArray(value) &&
    value.length > 0 &&
    value.every((each) => typeof each === 'string' && NODE_ROLE.test(each));
  // A count of members is a size, and a ConfigMap's own keys can be any word.
  const isUnrelated = ([name, value]: [string, unknown]): boolean =>
    /^(members?|owners)$/i.test(name) && (typeof value === 'number' || manifest?.group === '');
  return fieldsLike(ACCESS_FIELD, manifest).filter((field) => !isNodeRole(field) && !isUnrelated(field));
}

function changesAccessFields(manifest: Manifest, before: Manifest | undefined): boolean {
  const [was, is] = [fieldsAboutAccess(before), fieldsAboutAccess(manifest)];
  const staysOrShrinks = ([name, value]: [string, unknown], index: number): boolean =>
    was[index][0] === name && (GRANT_LISTS.includes(name) ? onlyDropsItems : isDeepStrictEqual)(was[index][1], value);
  if (was.length !== is.length || !is.every(staysOrShrinks)) return true;
  const namesRoles = is.some(([name]) => /role/i.test(name));
  return namesRoles && !isDeepStrictEqual(fieldsLike(HOLDER_FIELD, before), fieldsLike(HOLDER_FIELD, manifest));
}

function appliesManifests({ group, kind }: Pick<Manifest, 'group' | 'kind'>): boolean {
  return own(APPLYING_KINDS, group)?.includes(kind) ?? false;
}

/** Whether an object wraps one that applies manifests or joins a project. Access objects are looked for separately. */
function wrapsOtherObjects({ body }: Manifest): boolean {
  let isFound = false;
  walk(body, (value, path) => {
    if (path.length === 0 || path[0] === 'status' || !isJsonObject(value) || !isJsonObject(value.metadata)) return;
    const project = valueAt(value.metadata, pointer('annotations', PROJECT_ANNOTATION));
    isFound ||= project !== undefined || appliesManifests(identityOf(value));
  });
  return isFound;
}

/** Whether a Kyverno policy or a Gatekeeper mutator makes or changes access objects. */
function generatesAccessObjects(manifest: Manifest): boolean {
  const { group, kind, body } = manifest;
  const isMutating =
    group === 'mutations.gatekeeper.sh' ||
    (group.endsWith('kyverno.io') &&
      (/^(Mutat|Generat)/.test(kind) || fieldsLike(/^(generate|mutate)$/, manifest).length > 0));
  return isMutating && /role(binding|template\w*)?s?"|cattle\.io/i.test(JSON.stringify(valueAt(body, '/spec') ?? ''));
}

function dataNamesAccessKind({ body }: Manifest): boolean {
  const textsAt = (field: string): string[] =>
    Object.values(valueAt(body, field) ?? {}).filter((value) => typeof value === 'string');
  const encoded = [...textsAt('/data'), ...textsAt('/binaryData')].map((text) =>
    Buffer.from(text, 'base64').toString(),
  );
  return [...textsAt('/data'), ...textsAt('/stringData'), ...encoded].some((text) =>
    namesAccessKind(text, CHECKED_KINDS),
  );
}

function hasOpenHeader({ apiVersion, kind }: Manifest): boolean {
  return hasPlaceholder(kind) || (hasPlaceholder(apiVersion) && CHECKED_KINDS.some((each) => each.kind === kind));
}

/** Objects that may hold grants which the table lacks, so that no `forbid` or `boundary` can be said to hold. */
export const objectsHidingGrants = derived((estate): Manifest[] =>
  estate.manifests.filter(
    (each) =>
      each.isManaged && !isChecked(each) && (hasOpenHeader(each) || embeddedObjects(each, CHECKED_KINDS).length > 0),
  ),
);

/**
 * Why a new or changed object of none of our kinds bears on access in a way that is not analysed, as a clause.
 * Undefined if nothing suggests that it does.
 */
export function whyNotAnalysed(manifest: Manifest, before?: Manifest): string | undefined {
  const { kind } = manifest;
  const known = PLATFORMS.map((platform) => platform.whyNotAnalysed?.(manifest, before)).find(Boolean);
  const why = known ?? whyCredentialIsNotAnalysed(manifest, before);
  if (why) return why;
  const externalName = (each: Manifest): string | undefined => annotationOf(each, EXTERNAL_NAME);
  if (
    before &&
    isDeepStrictEqual(contentOf(before), contentOf(manifest)) &&
    externalName(before) === externalName(manifest)
  )
    return undefined;
  if (hasOpenHeader(manifest)) return 'has a placeholder in its apiVersion or kind';
  if (embeddedObjects(manifest, CHECKED_KINDS).length > 0) return 'holds nested access objects';
  if (holdsOnlyData(manifest) && dataNamesAccessKind(manifest)) return 'holds access objects as text';
  if (appliesManifests(manifest) || generatesAccessObjects(manifest))
    return 'applies or changes manifests that are not in the input';
  if (ACCESS_KIND.test(kind) || mistakeIn(manifest, CHECKED_KINDS))
    return 'is an access object of a kind that is not modelled';
  // The schemas of CRDs name such fields and grant nothing. What a CRD says of scope is analysed.
  if (kind === 'CustomResourceDefinition') return undefined;
  if (wrapsOtherObjects(manifest)) return 'holds nested objects that bear on access';
  return changesAccessFields(manifest, before) ? 'has fields that name roles or their holders' : undefined;
}

/** What an object that is not analysed did is not known, so neither is what its removal does, unless it only gave access. */
export function whyRemovalIsNotAnalysed(manifest: Manifest): string | undefined {
  return onlyGivesAzureAccess(manifest) || whyCredentialIsNotAnalysed(manifest) ? undefined : whyNotAnalysed(manifest);
}

/** Kinds that people often add or patch, that give nobody access, and whose values no access object uses. */
export function isWorkloadKind(kind: string): boolean {
  return /^(Deployment|StatefulSet|DaemonSet|(Cron)?Job|Service|Ingress|HTTPRoute|HorizontalPodAutoscaler|PodDisruptionBudget|PersistentVolumeClaim|NetworkPolicy|ResourceQuota|LimitRange|Certificate|ServiceMonitor)$/.test(
    kind,
  );
}

/** Whether it matters to access if, where and how an object is applied. */
export function bearsOnAccess(manifest: Manifest): boolean {
  if (isChecked(manifest) || (isNamespace(manifest) && annotationOf(manifest, PROJECT_ANNOTATION))) return true;
  return whyNotAnalysed(manifest) !== undefined;
}
