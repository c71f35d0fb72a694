import { groupBy } from '../model/support/collections';
import { Estate } from '../model/objects/estate';
import { isBuiltIn, labelOf, Manifest, written } from '../model/objects/manifest';
import { rolesIn } from '../platforms';
import { tableOf } from '../platforms/access-table';
import { isGenerated } from '../platforms/live-kinds';

/** The managed roles that no binding gives, whether directly, by inheritance or by aggregation. */
export function unusedRoles(estate: Estate): Manifest[] {
  const boundRoles = new Set(tableOf(estate).parts.flatMap(({ rows }) => rows.map(({ role }) => role)));
  const byLabel = groupBy(rolesIn(estate), ({ role }) => labelOf(role));

  const reached = new Set([...boundRoles].map(({ label }) => label));
  for (const label of reached)
    for (const { inherits } of byLabel.get(label) ?? []) for (const parent of inherits()) reached.add(parent);

  const givingRights = new Set<Manifest>();
  for (const { outline } of boundRoles) {
    for (const { holder } of outline.flatMap(({ rights }) => rights))
      if (holder) givingRights.add(written(holder).manifest);
  }
  const givesRights = (role: Manifest): boolean => givingRights.has(written(role).manifest);

  return [...byLabel].flatMap(([label, entries]) => {
    const roles = entries.map(({ role }) => role);
    // Roles of different namespaces or clusters can share a label. Their rules then tell which of them are bound.
    if (reached.has(label) && !roles.some(givesRights)) return [];
    return roles.filter(
      (role) => role.isManaged && !isBuiltIn(role) && !isGenerated(estate, role) && !givesRights(role),
    );
  });
}
