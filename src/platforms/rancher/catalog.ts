import { getOrAdd } from '../../model/support/collections';
import type { RbacConfig } from '../../model/config/config';
import type { Kind } from '../../model/objects/kind';
import { Manifest, syntheticManifest } from '../../model/objects/manifest';
import type { GlobalRoleFields, TemplateFields } from './kinds';

/** One built-in role, as it is in the listed releases. */
export interface CatalogRole {
  readonly kind: 'RoleTemplate' | 'GlobalRole';
  readonly name: string;
  /** Its name in the API, which never changes. */
  readonly constant: string;
  readonly versions: readonly string[];
  readonly requiresFeature?: string;
  readonly fields: TemplateFields & GlobalRoleFields;
}

export interface RancherCatalog {
  readonly source: string;
  /** The exact tag behind each minor release, oldest first. */
  readonly releases: Readonly<Record<string, string>>;
  readonly roles: readonly CatalogRole[];
}

export function rancherCatalog(): RancherCatalog {
  return require('#catalogs/rancher-roles');
}

/** Orders releases such as `2.9` and `v2.14.3` by their first two numbers. */
export function compareReleases(left: string, right: string): number {
  const [one, other] = [left, right].map((release) => release.replace('v', '').split('.').map(Number));
  return one[0] - other[0] || one[1] - other[1];
}

/** The catalogued minor release that is nearest to the configured one. */
export function targetRelease({ rancherVersion }: RbacConfig): string {
  const releases = Object.keys(rancherCatalog().releases);
  const reached = releases.filter((release) => !rancherVersion || compareReleases(release, rancherVersion) <= 0);
  return reached.at(-1) ?? releases[0];
}

const builtIns = new Map<string, ReadonlyMap<string, Manifest>>();

/** The built-in roles of one kind in the target release, by name. */
export function builtInRoles<Fields>(type: Kind<Fields>, config: RbacConfig): ReadonlyMap<string, Manifest<Fields>> {
  const release = targetRelease(config);
  return getOrAdd(builtIns, `${type.kind} ${release}`, () => {
    const roles = rancherCatalog().roles.filter(
      ({ kind, versions }) => kind === type.kind && versions.includes(release),
    );
    return new Map(
      roles.map(({ name, fields }) => [
        name,
        syntheticManifest(type as Kind<TemplateFields>, { metadata: { name }, ...fields, builtin: true }),
      ]),
    );
  }) as ReadonlyMap<string, Manifest<Fields>>;
}
