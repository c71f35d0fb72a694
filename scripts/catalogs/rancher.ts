import { isDeepStrictEqual } from 'node:util';
import { compareText } from '../../src/model/support/collections';
import type { JsonObject } from '../../src/model/support/json';
import { identityOf } from '../../src/model/objects/manifest';
import { CatalogRole, compareReleases, RancherCatalog } from '../../src/platforms/rancher/catalog';

function withoutUnset(fields: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value && !(Array.isArray(value) && value.length === 0)),
  );
}

/** Takes one release's built-in roles from an export. Other releases stay as they are, and so does every constant. */
export function mergeRelease(known: RancherCatalog, tag: string, exported: readonly JsonObject[]): RancherCatalog {
  const release = tag.replace(/^v/, '').split('.').slice(0, 2).join('.');
  const isExported = ({ kind, name }: CatalogRole): boolean =>
    exported.some((each) => each.kind === kind && identityOf(each).name === name);
  // A role that needs a feature flag is absent from an export where the feature is off.
  const roles = known.roles.map((role) => ({
    ...role,
    versions: role.versions.filter((version) => version !== release || (role.requiresFeature && !isExported(role))),
  }));
  for (const json of exported) {
    const { apiVersion, kind, metadata, builtin, status, ...rest } = json;
    const [{ name }, fields] = [identityOf(json), withoutUnset(rest)];
    const namesakes = roles.filter((role) => role.kind === kind && role.name === name);
    const same = namesakes.find((role) => isDeepStrictEqual(role.fields, fields));
    const constant = name.toUpperCase().replace(/[^A-Z0-9]+/g, '_');
    if (same) same.versions = [...same.versions, release].sort(compareReleases);
    else
      roles.push({
        kind: kind as CatalogRole['kind'],
        name,
        constant,
        ...(namesakes[0] as object),
        versions: [release],
        fields,
      });
  }
  const gone = known.roles.find(
    ({ kind, name }) => !roles.some((role) => role.kind === kind && role.name === name && role.versions.length > 0),
  );
  if (gone) throw new Error(`the export lacks ${gone.kind}/${gone.name}, whose constant would then vanish`);
  const releases = Object.entries({ ...known.releases, [release]: tag }).sort(([left], [right]) =>
    compareReleases(left, right),
  );
  return {
    source: known.source,
    releases: Object.fromEntries(releases),
    roles: roles
      .filter(({ versions }) => versions.length > 0)
      .sort(
        (left, right) =>
          compareText(left.kind, right.kind) ||
          compareText(left.name, right.name) ||
          compareReleases(left.versions[0], right.versions[0]),
      ),
  };
}
