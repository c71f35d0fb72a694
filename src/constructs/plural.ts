import { quote } from '../model/support/text';
import { builtInResources } from '../platforms/kubernetes/resources';

/** The resource name of a kind: from the catalog, or else as CRD generators form it. */
export function pluralOf(apiGroup: string, kind: string): string {
  const known = builtInResources()
    .inGroup(apiGroup)
    .find((each) => each.kind === kind && !each.resource.includes('/'));
  if (known) return known.resource;
  const singular = kind.toLowerCase();
  if (/(ss|us|x|z|ch|sh)$/.test(singular)) return `${singular}es`;
  if (/[^aeiou]y$/.test(singular)) return `${singular.slice(0, -1)}ies`;
  if (!singular.endsWith('s')) return `${singular}s`;
  throw new Error(
    `the plural of ${quote(kind)} could be ${quote(singular)} or ${quote(`${singular}es`)}; give the CRD's spec.names.plural as the second argument`,
  );
}
