import type { Check } from '../../../model/findings/check';
import { groupBy } from '../../../model/support/collections';
import { derived, Estate } from '../../../model/objects/estate';
import { isJsonObject, JsonObject, pointer } from '../../../model/support/json';
import { annotationOf, isMalformed, Manifest, mention } from '../../../model/objects/manifest';
import { didYouMean, hasPlaceholder, listed, quote } from '../../../model/support/text';
import { PROJECT, Project, QuotaLimit } from '../kinds';
import { annotatedProject, clusterOfNamespace, PROJECT_ANNOTATION } from '../namespaces';
import { projectIdOf } from '../projects';
import { checkContainerLimit, keysSet, quantitiesIn } from './quota-limits';
import { forEachNamespace, namespacesIn } from './namespaces';

const QUOTA_ANNOTATION = 'field.cattle.io/resourceQuota';
const CONTAINER_ANNOTATION = 'field.cattle.io/containerDefaultResourceLimit';
const CONTAINER_KEYS = ['requestsCpu', 'requestsMemory', 'limitsCpu', 'limitsMemory'];
const QUOTA_FIELD = pointer('metadata', 'annotations', QUOTA_ANNOTATION);

/** Undefined if the text is not a JSON object. Go reads `null` as an empty one. */
function parseObject(text: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text) ?? {};
    return isJsonObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Go matches the keys of JSON to its fields without regard to case, and skips `null`. */
function withKnownKeys(json: JsonObject, known: readonly string[]): JsonObject {
  const spelling = (key: string): string => known.find((each) => each.toLowerCase() === key.toLowerCase()) ?? key;
  const entries = Object.entries(json).filter(([, value]) => value !== null);
  return Object.fromEntries(entries.map(([key, value]) => [spelling(key), value]));
}

function isText(value: unknown): boolean {
  return typeof value === 'string';
}

function isQuotaLimit(limit: JsonObject): limit is QuotaLimit {
  const { extended = {}, ...standard } = limit;
  return isJsonObject(extended) && [...Object.values(standard), ...Object.values(extended)].every(isText);
}

const projectsById = derived((estate) => new Map(estate.all(PROJECT).map((each) => [projectIdOf(each), each])));

function projectOf(estate: Estate, namespace: Manifest): Project | undefined {
  const annotated = annotatedProject(namespace);
  if (annotated?.cluster !== clusterOfNamespace(namespace)) return undefined;
  const project = projectsById(estate).get(`${annotated.cluster}:${annotated.project}`);
  return project && !isMalformed(project) ? project : undefined;
}

function defaultLimitOf(project: Project | undefined): QuotaLimit {
  return project?.body.spec?.namespaceDefaultResourceQuota?.limit ?? {};
}

/** The limits that a namespace asks for. Undefined if Rancher cannot read them, or a placeholder hides them. */
function requestedLimit(namespace: Manifest, project: Project | undefined): QuotaLimit | undefined {
  const quota = parseObject(annotationOf(namespace, QUOTA_ANNOTATION) || '{}');
  if (!quota) return undefined;
  const { limit = {}, ...others } = withKnownKeys(quota, ['limit']);
  if (!isJsonObject(limit)) return undefined;
  const isLimitLeftOut = Object.keys(limit).length === 0 && Object.keys(others).length > 0;
  const requested = withKnownKeys(limit, ['extended', ...keysSet(defaultLimitOf(project))]);
  return !isLimitLeftOut && isQuotaLimit(requested) ? requested : undefined;
}

/** The namespaces of a project, each once. Those that already have their share of the quota come first. */
function inOrderOfArrival(members: readonly Manifest[]): Manifest[] {
  const [settled, arriving]: Manifest[][] = [[], []];
  // A manifest that names no destination is not linked to its export from a downstream cluster, so both are here.
  for (const versions of groupBy(members, ({ name }) => name).values()) {
    const namespace = versions[versions.length - 1];
    const live = namespace.live ?? versions.find(({ exists }) => exists);
    const keys = [PROJECT_ANNOTATION, QUOTA_ANNOTATION];
    const isSettled = live && keys.every((key) => annotationOf(live, key) === annotationOf(namespace, key));
    (isSettled ? settled : arriving).push(namespace);
  }
  return [...settled, ...arriving];
}

/** For each namespace that takes its project past a limit, those limits. */
function namespacesOverLimit(project: Project, members: readonly Manifest[]): Map<Manifest, string[]> {
  const limits = quantitiesIn(project.body.spec?.resourceQuota?.limit);
  const defaults = defaultLimitOf(project);
  const used = new Map<string, bigint>();
  const overLimit = new Map<Manifest, string[]>();
  for (const namespace of inOrderOfArrival(members)) {
    const requested = requestedLimit(namespace, project);
    if (!requested) continue;
    const exceeded: string[] = [];
    for (const [key, { value }] of quantitiesIn({ ...defaults, ...requested })) {
      const total = (used.get(key) ?? 0n) + value;
      used.set(key, total);
      const limit = limits.get(key);
      if (limit && value > 0n && total > limit.value) exceeded.push(`${limit.name} (${limit.text})`);
    }
    if (exceeded.length > 0) overLimit.set(namespace, exceeded);
  }
  return overLimit;
}

/**
 * rancher/rancher 2.15, pkg/controllers/managementuser/resourcequota/resource_quota_sync.go, and rancher/webhook 0.11,
 * pkg/resources/core/v1/namespace/requestlimits.go.
 */
export const NAMESPACE_QUOTA_CHECKS: readonly Check[] = [
  {
    id: 'rancher-namespace-quota-ignored',
    effect: 'ineffective',
    summary: "A namespace's quota annotation cannot be read, or limits a resource that its project does not.",
    remedy: "Write it as JSON with a `limit`, and limit the same resources in the project's quotas.",
    run: forEachNamespace((namespace, report, estate) => {
      if (!annotationOf(namespace, QUOTA_ANNOTATION)) return;
      const project = projectOf(estate, namespace);
      const requested = requestedLimit(namespace, project);
      if (!requested) {
        return report(QUOTA_FIELD, `Rancher cannot read this quota; write it like {"limit":{"limitsCpu":"500m"}}`);
      }
      for (const { name, text, value } of quantitiesIn(requested, (_, fault) => report(QUOTA_FIELD, fault)).values()) {
        if (value < 0n) report(QUOTA_FIELD, `${name} is ${quote(text)}, which is negative; use zero or more`);
      }
      if (!project) return;
      const limited = keysSet(defaultLimitOf(project));
      for (const key of keysSet(requested).filter((each) => !limited.includes(each))) {
        const advice = didYouMean(key, limited, "add it to the project's two quotas");
        report(QUOTA_FIELD, `Rancher ignores ${quote(key)}, because ${mention(project)} does not limit it${advice}`);
      }
    }),
  },
  {
    id: 'rancher-project-quota-exceeded',
    effect: 'ineffective',
    summary: "The quotas of a project's namespaces add up to more than the project's limit.",
    remedy: "Lower the quotas of the namespaces, or raise the project's limit.",
    run(estate, report) {
      if (!estate.all(PROJECT).some(({ body }) => body.spec?.resourceQuota)) return;
      for (const [project, members] of groupBy(namespacesIn(estate), (each) => projectOf(estate, each))) {
        if (!project?.body.spec?.resourceQuota) continue;
        for (const [namespace, exceeded] of namespacesOverLimit(project, members)) {
          const hasOwnQuota = Boolean(annotationOf(namespace, QUOTA_ANNOTATION));
          const outcome = namespace.exists ? 'Rancher does not apply its quota' : 'it gets a quota of 0 for that';
          report(
            namespace,
            pointer('metadata', 'annotations', hasOwnQuota ? QUOTA_ANNOTATION : PROJECT_ANNOTATION),
            `with this namespace, ${mention(project)} is over its limit for ${listed(exceeded)}, so ${outcome}; ` +
              'lower the quotas of its namespaces, or raise that limit',
          );
        }
      }
    },
  },
  {
    id: 'rancher-invalid-container-limit',
    effect: 'refused',
    putsAccessInDoubt: false,
    summary: "A namespace's default container limits cannot be read, or a request is above its limit.",
    remedy: 'Write them as JSON with quantities as strings, and keep each request within its limit.',
    run: forEachNamespace((namespace, report) => {
      const text = annotationOf(namespace, CONTAINER_ANNOTATION);
      if (text === undefined || hasPlaceholder(text)) return;
      const field = pointer('metadata', 'annotations', CONTAINER_ANNOTATION);
      const json = parseObject(text);
      const entries = Object.entries(withKnownKeys(json ?? {}, CONTAINER_KEYS));
      const limit = Object.fromEntries(entries.filter(([key]) => CONTAINER_KEYS.includes(key)));
      if (json && isQuotaLimit(limit)) checkContainerLimit(limit, (_, fault) => report(field, fault));
      else report(field, `Rancher cannot read these limits; write them like {"limitsCpu":"500m"}`);
    }),
  },
];
