import type { CheckInfo } from '../model/findings/check';

// What `publish` finds about the tool that applies a folder. The checks themselves are in src/gitops.

export const FLUX_NEW_PARENT: CheckInfo = {
  id: 'flux-new-parent',
  effect: 'refused',
  summary: "A template inherits one that is published with it. Flux's dry run fails on the child, and applies neither.",
  remedy: 'Flatten the child, or publish the parent in a change of its own first.',
};

export const FLUX_INHERITANCE_REVERSED: CheckInfo = {
  id: 'flux-inheritance-reversed',
  effect: 'refused',
  summary: "A template starts to inherit one that inherited it until now. Flux's dry run sees a cycle.",
  remedy: 'Publish the removal of the old inheritance first.',
};

export const TEMPLATE_PRUNED_EARLY: CheckInfo = {
  id: 'template-pruned-early',
  effect: 'refused',
  summary: 'The tool would prune a template while a role still inherits it or a binding still names it.',
  remedy:
    'Publish the other changes with the template still there, sync, and then remove the template. A standard or shared role stays for as long as the program asks for it.',
};

export const NAMESPACE_MADE_LATER: CheckInfo = {
  id: 'namespace-made-later',
  effect: 'refused',
  summary: 'An object is in the backing namespace of a new project, and the tool applies it before that project.',
  remedy: 'Publish the project in a change of its own first.',
};

export const REMOVED_PROJECT_IN_USE: CheckInfo = {
  id: 'rancher-removed-project-in-use',
  effect: 'refused',
  summary:
    'A project is removed while a binding names it. Rancher deletes both, and refuses the binding at the next sync.',
  remedy: 'Remove its bindings too, or switch pruning off for the project first.',
};

export const KEEP_MARK_IGNORED: CheckInfo = {
  id: 'keep-mark-ignored',
  effect: 'risk',
  summary: "A removed project, namespace or schema is protected from pruning only by another tool's mark.",
  remedy: 'Add the mark of the tool that applies the folder, and sync. If the object should go, remove the other mark.',
};

export const ROLE_SURVIVES_PRUNING: CheckInfo = {
  id: 'role-survives-pruning',
  effect: 'ineffective',
  summary: 'A removed role is marked to survive pruning, and goes on giving access by aggregation or as a default.',
  remedy: 'Remove the mark and sync that first, or delete the role in the cluster.',
};

export const ARGOCD_PAUSED_RESOURCE: CheckInfo = {
  id: 'argocd-paused-resource',
  effect: 'refused',
  summary: 'Argo CD counts a paused Crossplane resource as degraded, so the sync fails before the later waves.',
  remedy: 'Resume the resource, or let it only observe.',
};

export const FLEET_NEW_KIND: CheckInfo = {
  id: 'fleet-new-kind',
  effect: 'refused',
  summary: 'An object is in the same bundle as its new CRD. Helm cannot resolve its kind, and applies neither.',
  remedy: 'Publish the CRD in a change of its own first.',
};

export const PLACEHOLDER_NOT_SUBSTITUTED: CheckInfo = {
  id: 'placeholder-not-substituted',
  effect: 'ineffective',
  severity: 'error',
  summary: 'A value holds a `${VAR}` or `{{ … }}` that the GitOps tool would apply as it stands.',
  remedy: 'Substitute it before publishing. If an Argo CD plugin does that, list this check under `disabledChecks`.',
};

export const NEVER_APPLIED: CheckInfo = {
  id: 'never-applied',
  effect: 'ineffective',
  summary:
    'A mark makes kustomize or the GitOps tool skip an object or its edits, so they are published and never applied.',
  remedy: 'Remove the mark, or take the object out of the source.',
};

export const PUBLISH_CHECKS: readonly CheckInfo[] = [
  FLUX_NEW_PARENT,
  FLUX_INHERITANCE_REVERSED,
  TEMPLATE_PRUNED_EARLY,
  NAMESPACE_MADE_LATER,
  REMOVED_PROJECT_IN_USE,
  KEEP_MARK_IGNORED,
  ROLE_SURVIVES_PRUNING,
  ARGOCD_PAUSED_RESOURCE,
  FLEET_NEW_KIND,
  PLACEHOLDER_NOT_SUBSTITUTED,
  NEVER_APPLIED,
];
