import { displayNameOf, withDisplayName } from '../../model/objects/display-names';
import { derived, Estate } from '../../model/objects/estate';
import { isChecked, labelOf, Manifest } from '../../model/objects/manifest';

const rolesByLabel = derived((estate) => {
  const byLabel = new Map<string, Manifest | undefined>();
  for (const manifest of estate.manifests) {
    if (!isChecked(manifest) || manifest.kind.endsWith('Binding')) continue;
    const label = labelOf(manifest);
    // Objects in two namespaces can share a label, and then neither display name is certain.
    const isRepeated = !manifest.origin && byLabel.has(label);
    const isUncertain = isRepeated && displayNameOf(byLabel.get(label)?.body) !== displayNameOf(manifest.body);
    byLabel.set(label, isUncertain ? undefined : manifest);
  }
  return byLabel;
});

/** A role's label, as in `Grant.role`, with its display name. It is for people; JSON keeps the label. */
export function describeRole(estate: Estate, label: string): string {
  const role = rolesByLabel(estate).get(label);
  return role ? withDisplayName(label, role) : label;
}

/** For a role of the input or of the exports. */
export function displayNameOfRole(estate: Estate, label: string): string | undefined {
  return displayNameOf(rolesByLabel(estate).get(label)?.body);
}
