import type { RbacConfig } from '../../model/config/config';
import { own } from '../../model/support/json';
import { compareReleases, targetRelease } from './catalog';

/**
 * Every difference between the catalogued releases that the model knows, as the first release that has it. Files are
 * those of rancher/rancher, or of the rancher/webhook release that it pins. Built-in roles differ too: see the catalog.
 */
export const SINCE = {
  /** pkg/auth/providers/githubapp */
  githubAppProvider: '2.13',
  /** pkg/controllers/management/auth/globalroles/globalrole_handler.go */
  globalRoleNameIsLabel: '2.13',
  /** webhook: pkg/resources/management.cattle.io/v3/clusterroletemplatebinding/validator.go */
  duplicateClusterBindingsRefused: '2.14',
  /** pkg/controllers/management/auth/roletemplates, which was rewritten for this release */
  presentAggregation: '2.14',
  /** pkg/crds/yaml/generated/management.cattle.io_projects.yaml */
  extendedQuotas: '2.14',
  /** webhook: pkg/resources/management.cattle.io/v3/projectroletemplatebinding/validator.go */
  duplicateProjectBindingsRefused: '2.15',
  /** pkg/crds/yaml/generated/management.cattle.io_globalroles.yaml */
  inheritedNamespacedRules: '2.15',
  /** pkg/controllers/management/auth/crtb_handler.go */
  operationResources: '2.15',
} as const;

/** The newest Kubernetes release that each Rancher supports: `kubeVersion` in chart/Chart.yaml. Oldest first. */
const NEWEST_KUBERNETES = [
  { rancher: '2.9', kubernetes: '1.30' },
  { rancher: '2.10', kubernetes: '1.31' },
  { rancher: '2.11', kubernetes: '1.32' },
  { rancher: '2.12', kubernetes: '1.33' },
  { rancher: '2.13', kubernetes: '1.34' },
  { rancher: '2.14', kubernetes: '1.35' },
  { rancher: '2.15', kubernetes: '1.36' },
] as const;

/** Built-in roles that were removed before the oldest catalogued release: pkg/data/management/role_data.go. */
const REMOVED_ROLES: Readonly<Record<string, string>> = {
  'GlobalRole/podsecuritypolicytemplates-manage': '2.9',
  'GlobalRole/catalogs-manage': '2.11',
  'GlobalRole/catalogs-use': '2.11',
  'GlobalRole/restricted-admin': '2.11',
  'RoleTemplate/projectcatalogs-manage': '2.11',
  'RoleTemplate/projectcatalogs-view': '2.11',
  'GlobalRole/clustertemplaterevisions-create': '2.12',
  'GlobalRole/clustertemplates-create': '2.12',
};

export function newestKubernetes(config: RbacConfig): string {
  const target = config.rancherVersion ?? targetRelease(config);
  const reached = NEWEST_KUBERNETES.filter(({ rancher }) => compareReleases(rancher, target) <= 0);
  return (reached.at(-1) ?? NEWEST_KUBERNETES[0]).kubernetes;
}

/** The release that removed a built-in role which the catalog does not have. */
export function releaseThatRemoved(kind: string, name: string): string | undefined {
  return own(REMOVED_ROLES, `${kind}/${name}`);
}

/** Whether the configured release is older than the catalog, and still has this built-in role. */
export function hasUncataloguedRole({ rancherVersion }: RbacConfig, kind: string, name: string): boolean {
  const removedIn = releaseThatRemoved(kind, name);
  return Boolean(rancherVersion && removedIn && compareReleases(rancherVersion, removedIn) < 0);
}

export type Feature = keyof typeof SINCE;

export function targetHas(config: RbacConfig, feature: Feature): boolean {
  return compareReleases(targetRelease(config), SINCE[feature]) >= 0;
}

export function isCatalogued(config: RbacConfig): boolean {
  return !config.rancherVersion || compareReleases(targetRelease(config), config.rancherVersion) === 0;
}

/** A move to or from a release that the catalog lacks changes the built-in roles in ways that we cannot tell. */
export function uncataloguedUpgrade(before: RbacConfig, after: RbacConfig): string[] {
  const unknown = [before, after].find((config) => !isCatalogued(config));
  const [was, is] = [before, after].map((config) => config.rancherVersion ?? targetRelease(config));
  if (!unknown || compareReleases(was, is) === 0) return [];
  return [
    `rancherVersion changes from ${was} to ${is}, and the built-in roles of ${unknown.rancherVersion} are not known`,
  ];
}
