import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { Stage } from '../../model/objects/kind';
import { annotationOf, keyOf, labelOf, Manifest, mention } from '../../model/objects/manifest';
import { groupBy } from '../../model/support/collections';
import { valueAt } from '../../model/support/json';
import { marksOn } from '../../platforms/common/marks';
import { keepMarkOf } from '../../platforms/common/pruning';
import { SKIP_MARKS } from '../../platforms/common/skip-marks';
import { SYNC_WAVE, WAVES_PER_STAGE } from '../../platforms/common/sync-options';
import { forEachResource } from '../../platforms/crossplane/resource';
import { CRD, isNamespace } from '../../platforms/kubernetes/kinds';
import { closureOf } from '../../platforms/rancher/inheritance';
import { GLOBAL_BINDING, PROJECT, PROJECT_BINDING, ROLE_TEMPLATE } from '../../platforms/rancher/kinds';
import { backingNamespaces, projectIdOf, statedBackingNamespace } from '../../platforms/rancher/projects';
import { templatesOf } from '../../platforms/rancher/roles';
import { publishedIn, removedObjects } from '../changed-objects';
import { quotaRemovalCommand, removesQuota, usesServerSideApply } from '../server-side-apply';
import { DeliveryCheck, EVERY_TOOL } from './delivery-check';

// A sync that stalls holds up every later change, revocations included.

const isInFirstStage = ({ type }: Manifest): boolean => (type?.stage ?? Stage.FOUNDATIONS) === Stage.FOUNDATIONS;

/**
 * Flux dry-runs each object of a stage against the cluster as it is, and applies nothing if one fails:
 * fluxcd/kustomize-controller, internal/controller/kustomization_controller.go. Templates share a stage whatever their
 * depth, since an object that changed stage could be pruned by its old one.
 */
const FLUX_NEW_PARENT: DeliveryCheck = {
  id: 'flux-new-parent',
  effect: 'refused',
  summary: "A template inherits one that is published with it. Flux's dry run fails on the child, and applies neither.",
  remedy: 'Flatten the child, or publish the parent in a change of its own first.',
  tools: ['flux'],
  compare(change, report) {
    const retired = new Set(change.before.retired.filter(({ type }) => type === ROLE_TEMPLATE).map(({ name }) => name));
    const added = change.added(ROLE_TEMPLATE).filter((each) => !each.exists && !retired.has(each.name));
    const newByName = new Map(added.map((each) => [each.name, each]));
    for (const child of change.after.managed(ROLE_TEMPLATE)) {
      child.body.roleTemplateNames?.forEach((name, index) => {
        const parent = newByName.get(name);
        // A manifest with the name of a built-in template only adjusts that.
        if (!parent || child.origin || templatesOf(change.before).has(name)) return;
        report(
          child,
          `/roleTemplateNames/${index}`,
          `its parent ${labelOf(parent)} is new, so Flux's dry run fails and applies neither; set flatten on this template (for standard roles, call StandardRoles.flatten), or publish the parent first`,
        );
      });
    }
  },
};

const FLUX_INHERITANCE_REVERSED: DeliveryCheck = {
  id: 'flux-inheritance-reversed',
  effect: 'refused',
  summary: "A template starts to inherit one that inherited it until now. Flux's dry run sees a cycle.",
  remedy: 'Publish the removal of the old inheritance first.',
  tools: ['flux'],
  compare(change, report) {
    for (const { before, after } of change.kept(ROLE_TEMPLATE)) {
      after.body.roleTemplateNames?.forEach((name, index) => {
        const parent = before.body.roleTemplateNames?.includes(name) ? undefined : templatesOf(change.before).get(name);
        if (!parent || !closureOf(change.before, parent).includes(before)) return;
        report(
          after,
          `/roleTemplateNames/${index}`,
          `its new parent ${labelOf(parent)} still inherits it in the cluster, so Flux's dry run fails on a cycle; first publish only the removal of that inheritance, and sync`,
        );
      });
    }
  },
};

/** Helm resolves every kind before it creates anything: helm/helm, pkg/action/install.go. */
const FLEET_NEW_KIND: DeliveryCheck = {
  id: 'fleet-new-kind',
  effect: 'refused',
  summary: 'An object is in the same bundle as its new CRD. Helm cannot resolve its kind, and applies neither.',
  remedy: 'Publish the CRD in a change of its own first.',
  tools: ['fleet'],
  compare({ before, after }, report) {
    const kindDefinedBy = ({ destination, body }: Manifest): string =>
      `${destination} ${valueAt(body, '/spec/group')} ${valueAt(body, '/spec/names/kind')}`;
    const old = new Set(before.all(CRD).map(keyOf));
    const added = after.all(CRD).filter((each) => !each.exists && !old.has(keyOf(each)));
    const newKinds = new Map(added.map((crd) => [kindDefinedBy(crd), crd]));
    for (const object of newKinds.size > 0 ? publishedIn(after).filter(isInFirstStage) : []) {
      const crd = newKinds.get(`${object.destination} ${object.group} ${object.kind}`);
      if (!crd) continue;
      report(
        object,
        '/kind',
        `Helm cannot apply it in one bundle with the new ${mention(crd)}; publish the CRD first, and sync`,
      );
    }
  },
};

/** Rancher makes a backing namespace for its project, and a failed earlier stage never lets the project through. */
const NAMESPACE_MADE_LATER: DeliveryCheck = {
  id: 'namespace-made-later',
  effect: 'refused',
  summary: 'An object is in the backing namespace of a new project, and the tool applies it before that project.',
  remedy: 'Publish the project in a change of its own first.',
  tools: EVERY_TOOL,
  compare(change, report) {
    const added = change.added(PROJECT).filter((each) => !each.exists && !statedBackingNamespace(each));
    const byNamespace = new Map(added.map((each) => [backingNamespaces(change.after).get(projectIdOf(each)), each]));
    const local = publishedIn(change.after).filter(({ destination }) => destination === LOCAL_CLUSTER);
    for (const { name } of local.filter(isNamespace)) byNamespace.delete(name);
    for (const object of local.filter(isInFirstStage)) {
      const project = object.namespace === undefined ? undefined : byNamespace.get(object.namespace);
      if (!project) continue;
      report(
        object,
        '/metadata/namespace',
        `it is applied before the new ${mention(project)}, for which Rancher makes this namespace; publish the project first, and sync`,
      );
    }
  },
};

/** Rancher admits the removal itself (observed on 2.15.0). It is the sync after it that fails. */
const REMOVED_PROJECT_IN_USE: DeliveryCheck = {
  id: 'rancher-removed-project-in-use',
  effect: 'refused',
  summary:
    'A project is removed while a binding names it. Rancher deletes both, and refuses the binding at the next sync.',
  remedy: 'Remove its bindings too, or switch pruning off for the project first.',
  compare(change, report) {
    const bindings = groupBy(change.after.managed(PROJECT_BINDING), ({ body }) => body.projectName);
    for (const project of change.removed(PROJECT).filter((each) => !keepMarkOf(change.after, each))) {
      const [binding] = bindings.get(projectIdOf(project)) ?? [];
      if (!binding) continue;
      report(project, '', `it is removed, but ${mention(binding)} names it and could not sync again; remove that too`);
    }
  },
};

/** argoproj/argo-cd, resource_customizations/_.crossplane.io/_/health.lua takes Synced=False for Degraded. */
const ARGOCD_PAUSED_RESOURCE: DeliveryCheck = {
  id: 'argocd-paused-resource',
  effect: 'refused',
  summary: 'Argo CD counts a paused Crossplane resource as degraded, so the sync fails before the later waves.',
  remedy: 'Resume the resource, or let it only observe.',
  tools: ['argocd'],
  compare: ({ after }, reportOn) =>
    forEachResource(({ isPaused, isRole }, report) => {
      if (!isPaused) return;
      const blocked = isRole ? 'the wave of the bindings, revocations included' : 'templates are pruned';
      report(
        '/metadata',
        `it is paused, which Argo CD counts as Degraded, so every sync fails before ${blocked}; resume it, or set its managementPolicies to Observe`,
        isRole ? 'error' : 'warning',
      );
    })(after, reportOn),
};

const QUOTA_REMOVAL_STALLS: DeliveryCheck = {
  id: 'quota-removal-stalls',
  effect: 'refused',
  summary:
    "Server-side apply cannot remove a project's quota. Rancher refuses what is left of it, and the sync stalls.",
  remedy: 'Have the tool skip the project for one change, and remove the quota in Rancher meanwhile.',
  tools: ['flux', 'argocd'],
  compare(change, report) {
    for (const { before, after } of change.kept(PROJECT)) {
      if (!removesQuota(before, after) || !usesServerSideApply(change.after, after)) continue;
      if (marksOn(change.after, after, SKIP_MARKS).length > 0) continue;
      const steps =
        change.after.settings.tool === 'flux'
          ? `Publish this change with the annotation 'kustomize.toolkit.fluxcd.io/ssa: IfNotPresent' on the project, and sync. Then run: ${quotaRemovalCommand(after)}. Then remove the annotation`
          : 'Take ServerSideApply=true off the project and sync that first';
      report(
        after,
        '/spec',
        `server-side apply cannot remove its quota, since Rancher keeps usedLimit there, and the sync would stall. ${steps}`,
      );
    }
  },
};

/**
 * The binding can be applied only when its retired form is gone, and that goes with its empty role. Pruned objects swap
 * waves, first with last: argoproj/argo-cd, gitops-engine/pkg/sync/sync_context.go, getSyncTasks.
 */
const ARGOCD_RESTORE_STALLS: DeliveryCheck = {
  id: 'argocd-restore-stalls',
  effect: 'refused',
  summary:
    'A retired global binding comes back while an object of a later wave is removed. Argo CD never gets to prune either.',
  remedy: 'Make the two changes one after the other.',
  tools: ['argocd'],
  compare(change, report) {
    const retired = new Set(change.before.retired.map(keyOf));
    const restored = change.added(GLOBAL_BINDING).filter((each) => retired.has(keyOf(each)));
    const isLater = (each: Manifest): boolean =>
      Number(annotationOf(each, SYNC_WAVE)) > Stage.BINDINGS * WAVES_PER_STAGE;
    const later = restored.length > 0 ? removedObjects(change).find(isLater) : undefined;
    if (!later) return;
    for (const binding of restored)
      report(
        binding,
        '',
        `Argo CD would prune its retired form only after applying it, since ${mention(later)} is removed too; remove that in a change of its own`,
      );
  },
};

/** These take an object for new if the folder does not hold it yet. */
export const NEW_OBJECT_CHECKS: readonly DeliveryCheck[] = [FLUX_NEW_PARENT, FLEET_NEW_KIND, NAMESPACE_MADE_LATER];

export const STALL_CHECKS: readonly DeliveryCheck[] = [
  ...NEW_OBJECT_CHECKS,
  FLUX_INHERITANCE_REVERSED,
  REMOVED_PROJECT_IN_USE,
  ARGOCD_PAUSED_RESOURCE,
  ARGOCD_RESTORE_STALLS,
  QUOTA_REMOVAL_STALLS,
];
