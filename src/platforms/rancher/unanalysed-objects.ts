import { isDeepStrictEqual } from 'node:util';
import { own, valueAt } from '../../model/support/json';
import { annotationOf, contentOf, Manifest } from '../../model/objects/manifest';
import { hasPlaceholder } from '../../model/support/text';
import { isNamespace } from '../kubernetes/kinds';
import { CREATOR_ID, RANCHER_GROUP } from './kinds';
import { PROJECT_ANNOTATION } from './namespaces';

/** Kinds of Rancher's own group that decide who a login is, or what Rancher binds by itself. */
const REASONS: Readonly<Record<string, string>> = {
  User: 'decides which logins are one user',
  UserAttribute: 'decides which groups a user is in',
  Group: 'decides which groups a user is in',
  GroupMember: 'decides which groups a user is in',
  Token: 'lets its holder act as a user',
  AuthConfig: 'decides who can log in',
  Feature: 'can change how Rancher applies roles',
  FleetWorkspace: 'is reached by the Fleet permissions of global roles',
};

/** Kinds of the Crossplane provider that do the same, or that put a namespace in a project. */
const PROVIDER_KIND = /^(Namespace|User|\w*Token|(Auth)?Config(?!Map)\w+|Feature|Bootstrap|App(V2)?)$/;

function whyProviderObjectIsNotAnalysed(manifest: Manifest, before?: Manifest): string | undefined {
  if (before && isDeepStrictEqual(contentOf(before), contentOf(manifest))) return undefined;
  if (manifest.kind.endsWith('ProviderConfig'))
    return before && 'decides in which Rancher the roles and bindings are made';
  return PROVIDER_KIND.test(manifest.kind) ? 'manages a Rancher object that bears on access' : undefined;
}

/** What ties a cluster object to its creator, who becomes its owner, and to the ID that bindings name. */
function clusterLinks(cluster: Manifest | undefined): string {
  return `${(cluster && annotationOf(cluster, CREATOR_ID)) ?? ''} ${valueAt(cluster?.body, '/status/clusterName') ?? ''}`;
}

export function whyRancherObjectIsNotAnalysed(manifest: Manifest, before?: Manifest): string | undefined {
  const { group, kind, name } = manifest;
  if (isNamespace(manifest)) {
    const project = annotationOf(manifest, PROJECT_ANNOTATION);
    const isSameProject = before && annotationOf(before, PROJECT_ANNOTATION) === project;
    const isOpen = hasPlaceholder(project) || (project !== undefined && hasPlaceholder(name));
    return isOpen && !isSameProject ? 'holds a placeholder, so the project that it joins is not known' : undefined;
  }
  if (kind === 'Cluster' && [RANCHER_GROUP, 'provisioning.cattle.io'].includes(group)) {
    return clusterLinks(manifest) === clusterLinks(before) ? undefined : "names the cluster's creator or its ID";
  }
  if (/(^|\.)rancher2\..*crossplane\.io$/.test(group)) return whyProviderObjectIsNotAnalysed(manifest, before);
  if (group === 'ext.cattle.io' && ['Token', 'Kubeconfig'].includes(kind)) return REASONS.Token;
  return group === RANCHER_GROUP ? own(REASONS, kind) : undefined;
}
