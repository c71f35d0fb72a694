import type { RbacConfig } from '../../../model/config/config';
import { own } from '../../../model/support/json';

/** The ASO releases that have something. An open end means all before, or all since. */
export interface Span {
  readonly from?: string;
  readonly to?: string;
}

const NEWEST_RELEASE = '2.23.0';

/** The releases that serve each API version, by kind. Constructs emit the first that the target serves. */
export const API_VERSIONS: Readonly<Record<string, Readonly<Record<string, Span>>>> = {
  RoleAssignment: {
    v1api20220401: { from: '2.4.0' },
    v1api20200801preview: { from: '2.0.0' },
    v1beta20200801preview: { to: '2.3.0' },
    v20220401: { from: '2.21.0' },
    v20200801preview: { from: '2.21.0' },
    v1alpha1api20200801preview: { to: '2.0.0-beta.5' },
  },
  RoleDefinition: {
    v1api20220401: { from: '2.8.0' },
    v20220401: { from: '2.21.0' },
  },
  UserAssignedIdentity: {
    v1api20230131: { from: '2.5.0' },
    v1api20181130: { from: '2.0.0' },
    v1beta20181130: { to: '2.3.0' },
    v1alpha1api20181130: { to: '2.0.0-beta.5' },
  },
  FederatedIdentityCredential: {
    v1api20230131: { from: '2.5.0' },
    v1api20220131preview: { from: '2.0.0' },
    v1beta20220131preview: { to: '2.3.0' },
  },
};

/** The fields that only some releases have, each after its parent. They follow the release, not the API version. */
export const FIELD_RELEASES = {
  '/spec/owner/armId': { from: '2.3.0' },
  '/spec/roleDefinitionReference/wellKnownName': { from: '2.16.0' },
  '/spec/principalIdFromConfig': { from: '2.0.0-beta.3' },
  '/spec/location': { to: '2.0.0-beta.3' },
  '/spec/tags': { to: '2.0.0-beta.3' },
  '/spec/delegatedManagedIdentityResourceId': { to: '2.8.0' },
  '/spec/delegatedManagedIdentityResourceReference': { from: '2.9.0' },
  '/spec/operatorSpec': { from: '2.9.0' },
  '/spec/operatorSpec/configMapExpressions': { from: '2.11.0' },
  '/spec/operatorSpec/secretExpressions': { from: '2.11.0' },
} as const satisfies Record<string, Span>;

/** Orders releases such as `2.16` and `v2.0.0-beta.2`. Patch releases change no schema, so they compare as equal. */
function compareReleases(left: string, right: string): number {
  const [one, other] = [left, right].map((release) => {
    const [major, minor, , beta = Number.MAX_SAFE_INTEGER] = (release.match(/\d+/g) ?? []).map(Number);
    return [major, minor, beta];
  });
  return one[0] - other[0] || one[1] - other[1] || one[2] - other[2];
}

export function isWithinSpan(release: string, { from, to }: Span): boolean {
  return (!from || compareReleases(release, from) >= 0) && (!to || compareReleases(release, to) <= 0);
}

export function describeSpan({ from, to }: Span): string {
  return from ? `ASO ${from} and later` : `ASO ${to} and earlier`;
}

/** The configured ASO release, or else the newest that serves the object's API version. */
export function releaseFor({ asoVersion }: RbacConfig, { kind, version }: { kind: string; version: string }): string {
  return asoVersion?.replace(/^v/, '') ?? own(own(API_VERSIONS, kind), version)?.to ?? NEWEST_RELEASE;
}

/** The API versions of a kind that the configured release serves, the preferred one first. */
export function servedVersions({ asoVersion = NEWEST_RELEASE }: RbacConfig, kind: string): string[] {
  return Object.entries(API_VERSIONS[kind]).flatMap(([version, span]) =>
    isWithinSpan(asoVersion, span) ? [version] : [],
  );
}

export function hasDevicePrincipals(version: string): boolean {
  return version.endsWith('20220401');
}
