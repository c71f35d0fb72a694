import { isListedProvider, isListedRole } from '../../src/input/azure-listing';
import type { JsonObject } from '../../src/model/support/json';
import { azureCatalog } from '../../src/platforms/azure/arm/catalog';
import { allAsoKinds } from '../../src/platforms/azure/objects/aso-kinds';
import { operationCatalog } from '../../src/platforms/azure/arm/operations';
import { rancherCatalog } from '../../src/platforms/rancher/catalog';
import { ListedRole, mergeRoles } from './azure';
import { kindsIn, mergeKinds } from './azure-kinds';
import { mergeOperations } from './azure-operations';
import { resourcesIn, stockRolesIn } from './kubernetes';
import { mergeRelease } from './rancher';

export interface Releases {
  readonly rancher?: string;
  readonly kubernetes?: string;
  /** A checkout of Azure Service Operator. */
  readonly aso?: string;
}

/** One entry to a line, so that a refresh shows in a diff entry by entry. */
export function format(catalog: object): string {
  const text = (value: unknown): string =>
    Array.isArray(value) ? `[\n${value.map((entry) => JSON.stringify(entry)).join(',\n')}\n]` : JSON.stringify(value);
  return `{\n${Object.entries(catalog)
    .map(([key, value]) => `"${key}": ${text(value)}`)
    .join(',\n')}\n}\n`;
}

/** The new text of each catalog that these exports say something about, by its name. */
export function refreshedCatalogs(objects: readonly JsonObject[], releases: Releases): Map<string, string> {
  const releaseOf = (product: keyof Releases): string => {
    const release = releases[product] ?? '';
    if (!/^v?\d+\.\d+\.\d+$/.test(release))
      throw new Error(`give the release that was exported, as --${product} 1.2.3`);
    return release.replace(/^v/, '');
  };
  const ofKind = (...kinds: unknown[]): JsonObject[] => objects.filter(({ kind }) => kinds.includes(kind));
  const listed = objects.filter(isListedRole) as unknown as ListedRole[];
  const builtIn = ofKind('RoleTemplate', 'GlobalRole').filter((role) => role.builtin === true);
  const [roles, resources] = [stockRolesIn(ofKind('ClusterRole')), resourcesIn(ofKind('APIResourceList'))];
  const fresh = (): string => `a fresh Kubernetes ${releaseOf('kubernetes')} (Apache-2.0)`;

  const catalogs = new Map<string, object>();
  if (builtIn.length > 0)
    catalogs.set('rancher-roles', mergeRelease(rancherCatalog(), `v${releaseOf('rancher')}`, builtIn));
  if (roles.length > 0) catalogs.set('kubernetes-roles', { source: `ClusterRoles of ${fresh()}.`, roles });
  if (resources.length > 0)
    catalogs.set('kubernetes-resources', {
      source: `API discovery of ${fresh()} with default feature gates.`,
      resources,
    });
  if (listed.length > 0) {
    const known = azureCatalog();
    const source = known.source.replace(/( Refreshed .*)?$/, ' Refreshed from `az role definition list`.');
    catalogs.set('azure-roles', {
      source,
      date: new Date().toJSON().slice(0, 10),
      roles: mergeRoles(known.roles, listed),
    });
  }
  const providers = objects.filter(isListedProvider);
  if (providers.length > 0) catalogs.set('azure-operations', mergeOperations(operationCatalog(), providers));
  if (releases.aso !== undefined) {
    const source = 'The resource types and owners in v2/api of Azure/azure-service-operator (MIT).';
    catalogs.set('azure-kinds', { source, kinds: mergeKinds(allAsoKinds(), kindsIn(releases.aso)) });
  }
  return new Map([...catalogs].map(([name, catalog]) => [name, format(catalog)]));
}
