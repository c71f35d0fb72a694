import type { Unanalysed } from '../../model/access/gap';
import { annotationOf, contentOf, isChecked, Manifest } from '../../model/objects/manifest';
import { own, valueAt } from '../../model/support/json';
import { hasPlaceholder, quote } from '../../model/support/text';
import { isNamespace } from '../kubernetes/kinds';
import { BINDING_KINDS, CLUSTER, CREATOR_ID, PROVISIONING_CLUSTER, RANCHER_GROUP } from './kinds';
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

/** With it, Rancher gives a creator other roles than the default ones. */
const CREATOR_ROLES = 'authz.management.cattle.io/creator-role-bindings';

export function rancherGaps(manifest: Manifest): Unanalysed[] {
  const { type, group, kind, body } = manifest;
  // In an export the annotation tells what Rancher has done already.
  const creatorRoles = body.metadata?.uid ? undefined : annotationOf(manifest, CREATOR_ROLES);
  if (creatorRoles) {
    const reason = `has the annotation ${quote(CREATOR_ROLES)}, which makes a controller grant more`;
    const content = isChecked(manifest) ? { content: creatorRoles } : {};
    return [{ cause: 'makes-access', reason, grantsThrough: BINDING_KINDS, harmless: 'removal', ...content }];
  }
  if (isChecked(manifest)) return [];
  if (isNamespace(manifest)) return openProject(manifest);
  if (type === CLUSTER || type === PROVISIONING_CLUSTER) return clusterLinks(manifest);
  if (BINDING_KINDS.some((each) => each.kind === kind) && group.includes('rancher'))
    return [{ cause: 'makes-access', reason: "is another provider's Rancher binding", grantsThrough: BINDING_KINDS }];
  const reason = group === RANCHER_GROUP ? own(REASONS, kind) : undefined;
  return reason ? [{ cause: 'identity', reason, content: contentOf(manifest) }] : [];
}

function openProject(namespace: Manifest): Unanalysed[] {
  const project = annotationOf(namespace, PROJECT_ANNOTATION);
  if (!hasPlaceholder(project) && !(project !== undefined && hasPlaceholder(namespace.name))) return [];
  const reason = 'holds a placeholder, so the project that it joins is not known';
  return [{ cause: 'unresolved', reason, content: project }];
}

/** Its creator becomes its owner, bindings name its ID, and Fleet chooses what to apply to it by its labels. */
function clusterLinks(cluster: Manifest): Unanalysed[] {
  const links = [annotationOf(cluster, CREATOR_ID), valueAt(cluster.body, '/status/clusterName')];
  const labels = cluster.body.metadata?.labels ?? {};
  const gaps: Unanalysed[] = [];
  if (links.some(Boolean))
    gaps.push({ cause: 'identity', reason: "names the cluster's creator or its ID", content: links });
  if (Object.keys(labels).length > 0)
    gaps.push({ cause: 'target', reason: 'has labels, which decide what Fleet applies to it', content: labels });
  return gaps;
}
