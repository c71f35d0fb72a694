import { isJsonObject, JsonObject, pointer, valueAt } from '../model/support/json';
import type { RbacConfig } from '../model/config/config';
import { idsOfUser } from '../model/config/inventory';
import { Document, formatPosition, ShapeProblem } from '../model/objects/manifest';
import { describeShapeError, Validator } from '../model/objects/shape';
import { didYouMean, printable, quote } from '../model/support/text';
import { ownerProblems } from './owner-problems';
import { parseManifests, parseYaml } from './parse';
import { parseExportPath } from './read-exports';
import { readBoolean } from './scalars';
import { UnreadableError } from './unreadable';
import { rancherProblems } from './rancher-problems';

/** Plain Kubernetes roles are very often saved under the config's name. */
export function holdsManifests(file: string, text: string): boolean {
  const documents = text.includes('apiVersion') ? parseManifests(file, text) : [];
  return documents.length > 0 && documents.every(({ json }) => json.apiVersion && json.kind && json.metadata);
}

export function parseConfig(file: string, text: string): Document {
  if (holdsManifests(file, text)) throw new UnreadableError(file, 'this holds Kubernetes objects, and is not a config');
  const [first, second] = parseYaml(file, text, 'config');
  if (second) throw new UnreadableError(file, 'a config holds one YAML document; join them', second.locate('').line);
  if (!first) return { json: {}, file, locate: () => ({ file, line: 1 }) };
  if (!isJsonObject(first.value)) throw new UnreadableError(file, 'a config is a map of settings', 1);
  return { json: first.value, file, locate: first.locate };
}

const MAPS_BY_NAME = [
  'ranchers',
  'clusters',
  'projects',
  'subscriptions',
  'managementGroups',
  'groups',
  'users',
  'owners',
  'forbid',
  'require',
  'boundary',
];

/** In these maps a name with nothing after it is still an entry, as for a management group with no parent. */
function keepBareNames(key: string, value: unknown): unknown {
  if (!MAPS_BY_NAME.includes(key) || !isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, entry]) => [name, entry === null ? {} : entry]));
}

export function describeConfigProblem(
  source: Document,
  { field, message }: Pick<ShapeProblem, 'field' | 'message'>,
): string {
  return printable(`${formatPosition(source.locate(field)) || 'config'}: ${message}`);
}

/** A misspelt name would put an export in a cluster that no question is about. */
function unknownClusters(
  { existing = [], destinations = {}, clusters = {} }: RbacConfig,
  folder: string,
): ShapeProblem[] {
  const names = Object.keys(clusters);
  const known = new Set(['local', ...names, ...Object.values(clusters).map(({ id }) => id)]);
  const uses = [
    ...existing.map((entry, index) => ({
      field: pointer('existing', index),
      cluster: parseExportPath(entry, folder).cluster,
    })),
    ...Object.entries(destinations).flatMap(([path, each]) =>
      each.map((cluster) => ({ field: pointer('destinations', path), cluster })),
    ),
  ];
  return uses.flatMap(({ field, cluster }) => {
    if (names.length === 0 || cluster === undefined || known.has(cluster) || cluster.startsWith('c-')) return [];
    const advice = didYouMean(cluster, names, "give its ID, or add it to 'clusters'");
    return [{ field, message: `cluster ${quote(cluster)} is not in the config${advice}`, isUnknownField: false }];
  });
}

function unclearInertEntries({ inert = [] }: RbacConfig): ShapeProblem[] {
  return inert.flatMap(({ kind, names, file, mayGrant }, index) => {
    const problem = (message: string): ShapeProblem[] => [
      { field: pointer('inert', index), message, isUnknownField: false },
    ];
    if ((kind === undefined) === (file === undefined) || (file !== undefined && names))
      return problem("an entry of 'inert' takes either a kind, with or without names, or a file");
    return mayGrant && kind !== undefined && !names ? problem("'mayGrant' needs the names of the objects") : [];
  });
}

function sharedUserIds({ users = {} }: RbacConfig): ShapeProblem[] {
  const owners = new Map<string, string>();
  const problems: ShapeProblem[] = [];
  for (const [name, user] of Object.entries(users)) {
    const shared = idsOfUser(user).find((id) => owners.has(id));
    if (shared === undefined) {
      for (const id of idsOfUser(user)) owners.set(id, name);
    } else {
      const message = `users ${quote(owners.get(shared) ?? '')} and ${quote(name)} both have the ID ${quote(shared)}; keep it on one`;
      problems.push({ field: pointer('users', name), message, isUnknownField: false });
    }
  }
  return problems;
}

/**
 * A copy of a config with its scalars converted. It has the config's type only if there are no problems.
 * @param folder What its paths are relative to.
 */
export function checkConfig(source: Document, folder: string): { config: JsonObject; problems: ShapeProblem[] } {
  const validate: Validator = require('#generated/config');
  // A key with nothing after it counts as absent. The validator converts scalars in place, so it gets a copy.
  const config: JsonObject = JSON.parse(JSON.stringify(source.json, keepBareNames), (_, value) => value ?? undefined);
  if (typeof config.extends === 'string') config.extends = [config.extends];
  if (isJsonObject(config.destinations))
    config.destinations = Object.fromEntries(
      Object.entries(config.destinations).map(([key, each]) => [key, [each].flat()]),
    );
  // The validator takes only 'true' and 'false' for a switch, and YAML has more spellings.
  for (const { instancePath, params, data } of validate(config) ? [] : (validate.errors ?? [])) {
    const value = params.type === 'boolean' && typeof data === 'string' ? readBoolean(data) : undefined;
    const end = instancePath.lastIndexOf('/');
    if (value !== undefined)
      Reflect.set(valueAt(config, instancePath.slice(0, end)) as object, instancePath.slice(end + 1), value);
  }
  if (!validate(config)) return { config, problems: (validate.errors ?? []).map(describeShapeError) };
  return {
    config,
    problems: [
      ...unknownClusters(config, folder),
      ...unclearInertEntries(config),
      ...sharedUserIds(config),
      ...rancherProblems(config),
      ...ownerProblems(config),
    ],
  };
}
