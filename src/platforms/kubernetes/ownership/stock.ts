import type { Estate } from '../../../model/objects/estate';
import { isBuiltIn, Manifest } from '../../../model/objects/manifest';
import { CLAIMED, DERIVED, Ownership } from '../../../model/objects/ownership';
import { CLUSTER_ROLE, ROLE, RoleBindingFields, RoleFields } from '../kinds';
import { stockClusterRoles } from '../roles';
import { stockBinding } from '../stock-bindings';
import { stockRole } from '../stock-roles';
import { comparedWithRbac } from './expected';
import { isKubernetesBinding } from './uses';

const STOCK = { sort: 'built-in', description: 'part of Kubernetes', isForPlatform: true } as const;
const STOCK_LABELS = { 'kubernetes.io/bootstrapping': 'rbac-defaults' };

function catalogued({ type, kind, namespace, name }: Manifest): Manifest<RoleFields & RoleBindingFields> | undefined {
  if (type === CLUSTER_ROLE) return stockClusterRoles().get(name);
  return type === ROLE ? stockRole(namespace, name) : stockBinding(kind, namespace, name);
}

/** Judges a role or binding that has the name or the label of a stock one. */
export function stockOwnership(estate: Estate, manifest: Manifest): Ownership | undefined {
  const stock = catalogued(manifest);
  if (stock) {
    const { metadata, ...fields } = stock.body;
    const labels = { ...STOCK_LABELS, ...metadata?.labels };
    return { ...STOCK, ...comparedWithRbac(estate, manifest, { ...fields, labels }) };
  }
  if (!isBuiltIn(manifest)) return undefined;
  // The binding system:node has no subjects. Anything else may be from a release that the catalog lacks.
  const grantsNothing = isKubernetesBinding(manifest) && !manifest.body.subjects?.length;
  return { ...STOCK, ...(grantsNothing ? DERIVED : CLAIMED) };
}
