import { groupBy, memoized, once, unique } from '../../model/support/collections';
import { derived } from '../../model/objects/estate';
import { valueAt } from '../../model/support/json';
import type { Manifest } from '../../model/objects/manifest';
import type { Rule } from '../../model/rules/rule';
import { compareReleases } from '../rancher/catalog';
import { newestKubernetes } from '../rancher/releases';
import { CRD } from './kinds';
import {
  ApiResource,
  AUTHORIZATION_ONLY,
  COMMON_RANCHER_RESOURCES,
  CONSTRAINED_IDENTITIES,
  HELM_CONTROLLER_RESOURCES,
  NEWER_RESOURCES,
  OTHER_RANCHER_RESOURCES,
} from './resource-tables';
import { NameFinder, typoFinder } from './typos';

export type { ApiResource };

/** What API discovery lists. */
export function servedResources(): readonly ApiResource[] {
  return require('#catalogs/kubernetes-resources').resources;
}

const stock = once((): ApiResource[] => [...servedResources(), ...AUTHORIZATION_ONLY]);

/** The groups of Kubernetes itself. `extensions` is one, although it has been empty since Kubernetes 1.22. */
export const stockGroups = once(
  (): ReadonlySet<string> => new Set([...stock().map((each) => each.apiGroup), 'extensions']),
);

const NAMED_WITH_GROUP = [...CONSTRAINED_IDENTITIES, ...OTHER_RANCHER_RESOURCES, ...HELM_CONTROLLER_RESOURCES];

/** The resources that we know of, with their spellings and their scope. */
export class ResourceCatalog {
  private readonly byGroup: Map<string, ApiResource[]>;
  private readonly byName: Map<string, ApiResource[]>;
  private readonly everyByName: Map<string, ApiResource[]>;

  /** Finds the known group for which a name is a typing mistake. */
  readonly groupMeantBy: NameFinder;

  constructor(
    /** The resources that a question may name without their group. A later entry replaces an earlier one. */
    readonly all: readonly ApiResource[],
    /** The newest Kubernetes release that the target Rancher supports. */
    readonly kubernetesRelease: string,
  ) {
    const byKey = new Map([...NAMED_WITH_GROUP, ...all].map((each) => [`${each.apiGroup} ${each.resource}`, each]));
    this.byGroup = groupBy(byKey.values(), (each) => each.apiGroup);
    this.everyByName = groupBy(byKey.values(), (each) => each.resource);
    this.byName = groupBy(all, (each) => each.resource);
    this.groupMeantBy = typoFinder([...this.byGroup.keys()]);
  }

  get groups(): Iterable<string> {
    return this.byGroup.keys();
  }

  inGroup(apiGroup: string): readonly ApiResource[] {
    return this.byGroup.get(apiGroup) ?? [];
  }

  /** The resources of `all` that have this plural name. */
  named(resource: string): readonly ApiResource[] {
    return this.byName.get(resource) ?? [];
  }

  /** Every known resource that has this plural name. */
  inAnyGroup(resource: string): readonly ApiResource[] {
    return this.everyByName.get(resource) ?? [];
  }

  find(apiGroup: string, resource: string): ApiResource | undefined {
    return this.inAnyGroup(resource).find((each) => each.apiGroup === apiGroup);
  }

  hasKubernetes(release: string): boolean {
    return compareReleases(this.kubernetesRelease, release) >= 0;
  }
}

/** Whether `spelling` is the resource's kind, singular or short name, in any case. */
export function isAliasOf({ kind, resource, shortNames }: ApiResource, spelling: string): boolean {
  const lower = spelling.toLowerCase();
  return !resource.includes('/') && (kind.toLowerCase() === lower || (shortNames?.includes(lower) ?? false));
}

const catalogOfRelease = memoized((release: string): ResourceCatalog => {
  const newer = NEWER_RESOURCES.filter(({ since }) => compareReleases(release, since) >= 0);
  const added = newer.flatMap(({ resources }) => resources);
  return new ResourceCatalog([...stock(), ...added, ...COMMON_RANCHER_RESOURCES], release);
});

/** The resources of the newest Rancher and Kubernetes that we know. */
export const builtInResources = once(() => catalogOfRelease(newestKubernetes({})));

/** The built-in resources of the target release, and those of the CRDs in the input and under `existing`. */
export const knownResources = derived((estate): ResourceCatalog => {
  const builtIn = catalogOfRelease(newestKubernetes(estate.config));
  const custom = estate.all(CRD).flatMap(definedBy);
  if (custom.length === 0) return builtIn;
  // Clusters can have different versions of one CRD. A subresource of any of them is no mistake.
  const merged = [...groupBy(custom, (each) => `${each.apiGroup} ${each.resource}`).values()].map((versions) => ({
    ...versions[versions.length - 1],
    subresources: unique(versions.flatMap(({ subresources = [] }) => subresources)),
  }));
  return new ResourceCatalog([...builtIn.all, ...merged], builtIn.kubernetesRelease);
});

function definedBy({ body }: Manifest): ApiResource[] {
  const specAt = (field: string): unknown => valueAt(body, `/spec/${field}`);
  const listAt = (field: string): unknown[] => [specAt(field) ?? []].flat();
  const [apiGroup, resource, kind] = ['group', 'names/plural', 'names/kind'].map(specAt);
  if (typeof apiGroup !== 'string' || typeof resource !== 'string' || typeof kind !== 'string') return [];
  // apiextensions.k8s.io/v1beta1 declared subresources on the spec itself.
  const holders = [valueAt(body, '/spec'), ...listAt('versions')];
  const subresources = ['status', 'scale'].filter((name) =>
    holders.some((holder) => valueAt(holder, `/subresources/${name}`)),
  );
  const shortNames = [...listAt('names/shortNames'), ...listAt('names/singular')].filter(
    (name) => typeof name === 'string',
  );
  return [{ apiGroup, resource, kind, namespaced: specAt('scope') !== 'Cluster', shortNames, subresources }];
}

/** A rule that crosses groups with resources names many pairs that do not exist. This keeps one that does, if any. */
export function mostReal(rule: Rule): Rule {
  for (const resource of rule.resources ?? []) {
    const known = builtInResources()
      .named(resource)
      .find(({ apiGroup }) => rule.apiGroups?.includes(apiGroup));
    if (known) return { ...rule, apiGroups: [known.apiGroup], resources: [resource] };
  }
  return rule;
}
