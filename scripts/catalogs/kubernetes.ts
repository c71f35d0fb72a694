import { compareText } from '../../src/model/support/collections';
import type { JsonObject } from '../../src/model/support/json';
import type { Metadata } from '../../src/model/objects/manifest';
import type { ApiResource } from '../../src/platforms/kubernetes/resources';
import type { StockRole } from '../../src/platforms/kubernetes/roles';

const STOCK_LABEL = 'kubernetes.io/bootstrapping';

/** The ClusterRoles that Kubernetes made itself. An aggregate's rules are left out, since we work them out. */
export function stockRolesIn(clusterRoles: readonly JsonObject[]): StockRole[] {
  return clusterRoles
    .flatMap(({ metadata, rules, aggregationRule }) => {
      const { name = '', labels: { [STOCK_LABEL]: origin, ...labels } = {} } = metadata as Metadata;
      const role = {
        name,
        ...(Object.keys(labels).length > 0 && { labels }),
        ...(aggregationRule ? { aggregationRule } : { rules: rules ?? [] }),
      };
      return origin === 'rbac-defaults' ? [role as StockRole] : [];
    })
    .sort((left, right) => compareText(left.name, right.name));
}

/** @param lists The APIResourceList of each group version. */
export function resourcesIn(lists: readonly JsonObject[]): ApiResource[] {
  const resources = new Map<string, ApiResource>();
  for (const list of lists) {
    const [, apiGroup = ''] = String(list.groupVersion).split('/').reverse();
    for (const { name, kind, namespaced, shortNames } of list.resources as (ApiResource & { name: string })[]) {
      resources.set(`${apiGroup} ${name}`, {
        apiGroup,
        resource: name,
        kind,
        namespaced,
        ...(shortNames && { shortNames }),
      });
    }
  }
  return [...resources].sort(([left], [right]) => compareText(left, right)).map(([, resource]) => resource);
}
