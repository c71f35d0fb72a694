import type { Estate } from '../../../model/objects/estate';
import { annotationOf, Manifest } from '../../../model/objects/manifest';
import type { Ownership } from '../../../model/objects/ownership';
import type { RoleBindingFields } from '../../kubernetes/kinds';
import { bindingsOfRole, isKubernetesBinding } from '../../kubernetes/ownership/uses';
import { hasRancherMark, seemsGenerated } from '../../rancher/ownership/marks';

// Most of a cluster's own RBAC came with software, whose next upgrade rewrites it. Git must not own that too.
// Nothing tells what such software would install, so these marks only decide where `init` records an object.

/** Kubernetes, its distributions and the cloud providers name their own objects and users like this. */
const SYSTEM_NAME = /^(system:|eks:|aks[-:]|gce:|kubeadm:|k3s-|rke2-|kube-)/;

/** Those of Kubernetes, and of Rancher, its agents and Fleet. */
const SYSTEM_NAMESPACE = /^(kube-system|cattle-.+|fleet-(system|default|local)|cluster-fleet-.+)$/;

/** The marks of a GitOps tool alone are none of these, since people write the RBAC of their pipelines in Git too. */
const SOFTWARE_MARKER = /^(app|k8s-app|app\.kubernetes\.io\/(name|component|part-of|version)|helm\.sh\/chart|olm\..+)$/;

function markersOf({ body }: Manifest): string[] {
  return Object.keys({ ...body.metadata?.labels, ...body.metadata?.annotations });
}

function hasInstaller(manifest: Manifest): boolean {
  const markers = markersOf(manifest);
  // Either shows Helm or a controller. Both together show Fleet, which applies plain manifests through Helm.
  const isInRelease = markers.includes('meta.helm.sh/release-name');
  const isInObjectSet = markers.includes('objectset.rio.cattle.io/id');
  return isInRelease !== isInObjectSet || markers.some((key) => SOFTWARE_MARKER.test(key));
}

/** A controller would put it back, or take it away, whatever Git says. */
function isReconciled(manifest: Manifest): boolean {
  return (
    hasRancherMark(manifest) ||
    SYSTEM_NAME.test(manifest.name) ||
    Boolean(manifest.body.metadata?.ownerReferences?.length) ||
    markersOf(manifest).some((key) => /^(addonmanager\.kubernetes\.io|eks\.amazonaws\.com)\//.test(key))
  );
}

function isForSystem({ namespace, body: { subjects = [] } }: Manifest<RoleBindingFields>): boolean {
  return subjects.every(
    (each) => each.kind === 'ServiceAccount' && SYSTEM_NAMESPACE.test(each.namespace ?? namespace ?? ''),
  );
}

function isBindingOfSoftware(binding: Manifest<RoleBindingFields>): boolean {
  const { subjects = [] } = binding.body;
  if (isReconciled(binding)) return true;
  if (subjects.some(({ kind, name = '' }) => kind !== 'ServiceAccount' && !SYSTEM_NAME.test(name))) return false;
  return (
    hasInstaller(binding) ||
    subjects.some(({ namespace }) => SYSTEM_NAMESPACE.test(namespace ?? binding.namespace ?? ''))
  );
}

function releaseOf(manifest: Manifest): string | undefined {
  return (
    annotationOf(manifest, 'meta.helm.sh/release-name') ??
    annotationOf(manifest, 'argocd.argoproj.io/tracking-id')?.split(':')[0] ??
    annotationOf(manifest, 'objectset.rio.cattle.io/id') ??
    manifest.body.metadata?.labels?.['kustomize.toolkit.fluxcd.io/name'] ??
    manifest.body.metadata?.labels?.['app.kubernetes.io/instance']
  );
}

function isRoleOfSoftware(estate: Estate, role: Manifest): boolean {
  if (isReconciled(role)) return true;
  const bindings = bindingsOfRole(estate, role).filter((binding) => !seemsGenerated(binding));
  const forPeople = bindings.filter((binding) => !isBindingOfSoftware(binding));
  if (!hasInstaller(role)) return bindings.length > 0 && forPeople.length === 0;
  // A role that came in one release with a binding for people is access that somebody wrote.
  return forPeople.length < bindings.length || !forPeople.some((binding) => releaseOf(binding) === releaseOf(role));
}

/** For a Kubernetes role or binding that seems to belong to installed software. A binding for a person never does by its labels. */
export function softwareOwnership(estate: Estate, manifest: Manifest): Ownership | undefined {
  const isBinding = isKubernetesBinding(manifest);
  if (!(isBinding ? isBindingOfSoftware(manifest) : isRoleOfSoftware(estate, manifest))) return undefined;
  const isForPlatform = isBinding && isForSystem(manifest);
  return { sort: 'software', description: 'part of installed software', verdict: 'claimed', isForPlatform };
}
