import type { Manifest } from '../model/objects/manifest';
import { ROLE_ASSIGNMENT, ROLE_DEFINITION } from '../platforms/azure/kinds';
import { BINDING_FIELDS } from '../platforms/crossplane/kinds';
import { resourceOf } from '../platforms/crossplane/resource';
import { CLUSTER_ROLE_BINDING, ROLE_BINDING } from '../platforms/kubernetes/kinds';
import { BINDING_KINDS, PROJECT } from '../platforms/rancher/kinds';
import { isNamespace } from '../platforms/rancher/namespaces';

const RANCHER_BINDING_FIELDS = [...Object.keys(BINDING_FIELDS), 'serviceAccount'].map((field) => `/${field}`);

const CROSSPLANE_BINDING_FIELDS = Object.values(BINDING_FIELDS).flatMap((field) =>
  ['', 'Ref', 'Selector'].map((form) => `/spec/forProvider/${field}${form}`),
);

const AZURE_IDENTITY_FIELDS = ['/spec/owner', '/spec/azureName'];
const AZURE_GRANT_FIELDS = ['/spec/roleDefinitionReference', '/spec/principalId', '/spec/principalIdFromConfig'];

export function isRancherBinding({ type }: Manifest): boolean {
  return BINDING_KINDS.some((kind) => kind === type);
}

/** The fields that the platform refuses to change, or that it changes without revoking the old grant. */
export function fixedFieldsOf(manifest: Manifest): readonly string[] {
  const { type } = manifest;
  if (isRancherBinding(manifest)) return RANCHER_BINDING_FIELDS;
  if (type === PROJECT) return ['/spec/clusterName'];
  if (type === ROLE_BINDING || type === CLUSTER_ROLE_BINDING) return ['/roleRef'];
  if (type === ROLE_ASSIGNMENT) return [...AZURE_IDENTITY_FIELDS, ...AZURE_GRANT_FIELDS];
  if (type === ROLE_DEFINITION) return AZURE_IDENTITY_FIELDS;
  return resourceOf(manifest)?.isRole === false ? CROSSPLANE_BINDING_FIELDS : [];
}

/** Whether deleting the object deletes workloads. */
export function holdsWorkloads(manifest: Manifest): boolean {
  return manifest.type === PROJECT || isNamespace(manifest);
}
