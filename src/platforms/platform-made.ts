import { Estate } from '../model/objects/estate';
import { isBuiltIn, Manifest } from '../model/objects/manifest';
import { ownedSortOf } from './rancher/owned-objects';

/** Whether an exported binding is one that Kubernetes or Rancher makes for its own components. */
export function servesPlatform(estate: Estate, binding: Manifest): boolean {
  if (!binding.exists) return false;
  const sort = ownedSortOf(estate, binding);
  return isBuiltIn(binding) || sort === 'component' || sort === 'system-binding';
}

/** Whether Rancher made a role or binding from another, and removes it with that one. */
export function isGenerated(estate: Estate, manifest: Manifest): boolean {
  return ownedSortOf(estate, manifest) === 'generated';
}
