import { derived, Estate } from '../../model/objects/estate';
import { annotationOf, isBuiltIn, Manifest } from '../../model/objects/manifest';
import { RoleBindingFields } from '../../platforms/kubernetes/kinds';
import { bindingsOfRole, isGeneratedBinding, isKubernetesBinding } from '../../platforms/rancher/generated-rbac';
import { memoized } from '../../model/support/collections';

// Most of a cluster's own RBAC came with software, whose next upgrade rewrites it. Git must not own that too.

/** Kubernetes, its distributions and the cloud providers name their own objects and users like this. */
const SYSTEM_NAME = /^(system:|eks:|aks[-:]|gce:|kubeadm:|k3s-|rke2-|kube-)/;

const INSTALLER_MARKER =
  /^(app|k8s-app|app\.kubernetes\.io\/.+|(meta\.)?helm\.sh\/.+|objectset\.rio\.cattle\.io\/.+|argocd\.argoproj\.io\/.+|.+\.toolkit\.fluxcd\.io\/name|olm\..+)$/;

function markersOf({ body }: Manifest): string[] {
  return Object.keys({ ...body.metadata?.labels, ...body.metadata?.annotations });
}

function hasInstaller(manifest: Manifest): boolean {
  return markersOf(manifest).some((key) => INSTALLER_MARKER.test(key));
}

/** A controller would put it back, or take it away, whatever Git says. */
function isReconciled(manifest: Manifest): boolean {
  return (
    isBuiltIn(manifest) ||
    SYSTEM_NAME.test(manifest.name) ||
    Boolean(manifest.body.metadata?.ownerReferences?.length) ||
    markersOf(manifest).some((key) => /^(addonmanager\.kubernetes\.io|eks\.amazonaws\.com)\//.test(key))
  );
}

function isBindingOfSoftware(binding: Manifest<RoleBindingFields>): boolean {
  const { subjects = [] } = binding.body;
  if (isReconciled(binding)) return true;
  if (subjects.some(({ kind, name = '' }) => kind !== 'ServiceAccount' && !SYSTEM_NAME.test(name))) return false;
  return hasInstaller(binding) || subjects.some(({ namespace }) => (namespace ?? binding.namespace) === 'kube-system');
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
  const bindings = bindingsOfRole(estate, role).filter((binding) => !isGeneratedBinding(binding));
  const forPeople = bindings.filter((binding) => !isBindingOfSoftware(binding));
  if (!hasInstaller(role)) return bindings.length > 0 && forPeople.length === 0;
  // A role that came in one release with a binding for people is access that somebody wrote.
  return forPeople.length < bindings.length || !forPeople.some((binding) => releaseOf(binding) === releaseOf(role));
}

/** Whether a Kubernetes role or binding belongs to installed software. A binding for a person never does by its labels. */
export const belongsToSoftware = derived((estate) =>
  memoized((manifest: Manifest): boolean =>
    isKubernetesBinding(manifest) ? isBindingOfSoftware(manifest) : isRoleOfSoftware(estate, manifest),
  ),
);
