import { isDeepStrictEqual } from 'node:util';
import type { Gap } from '../../model/access/gap';
import { gapsFrom } from '../../model/access/gap';
import { unique } from '../../model/support/collections';
import type { RbacConfig } from '../../model/config/config';
import { Estate } from '../../model/objects/estate';
import type { GuardedAccess } from '../../model/config/guardrails';
import { idsOfUser, principalOf } from '../../model/config/inventory';
import { isJsonObject, own, walk } from '../../model/support/json';
import { quote } from '../../model/support/text';
import { DOMAINS, PLATFORMS } from '../../platforms';
import { Acknowledged, acknowledgementsIn } from '../acknowledgements';
import { postponedRelaxations } from './relaxations';
import type { Side } from './side';

/** Edits that change what the checks will say, which a reviewer should see before the verdicts. */
export function settingsChanges(before: Estate, after: Estate, given: RbacConfig): string[] {
  const keyOf = ({ check, object, namespace }: Acknowledged): string => `${check} ${object} ${namespace}`;
  const earlier = new Set(acknowledgementsIn(before).map(keyOf));
  const [was, is] = [before.config, given].map(({ acknowledgements, ...rest }) => rest);
  return [
    ...differences('config', was, is),
    ...loosenings(before.config, given),
    ...postponedRelaxations(before.config, given),
    ...(before.config.guardrails ? DOMAINS.flatMap((domain) => domain.renamedPlaces(before, after)) : []),
    ...acknowledgementsIn(after)
      .filter((each) => !earlier.has(keyOf(each)))
      .map(({ check, object, reason }) => `${check} is newly acknowledged on ${object}: ${reason}`),
  ];
}

const GUARDRAIL_KINDS = ['forbid', 'require', 'boundary'] as const;

/** Guardrails that stop failing a check, or never start to. */
function loosenings(before: RbacConfig, after: RbacConfig): string[] {
  const sentences: string[] = [];
  for (const kind of GUARDRAIL_KINDS) {
    const [old, current] = [before, after].map(
      ({ guardrails }): Readonly<Record<string, GuardedAccess>> => guardrails?.[kind] ?? {},
    );
    for (const name of Object.keys({ ...old, ...current })) {
      const [was, is] = [own(old, name), own(current, name)];
      const loosening = `loosening: guardrail ${quote(name)}`;
      if (!is) sentences.push(`${loosening} is removed`);
      else if (is.reportOnly && !was?.reportOnly)
        sentences.push(`${loosening} ${was ? 'becomes' : 'is added as'} report-only, so a breach of it fails no check`);
    }
  }
  return sentences;
}

/** Each name of the config with the ID that it stands for. */
function namedIds({ clusters = {}, groups = {}, users = {}, azure }: RbacConfig): Map<string, string> {
  const idsIn = (noun: string, entries: Readonly<Record<string, { readonly id: string }>> = {}): [string, string][] =>
    Object.entries(entries).map(([name, { id }]) => [`${noun} ${quote(name)}`, id]);
  return new Map([
    ...idsIn('cluster', clusters),
    ...Object.entries(clusters).flatMap(([name, { projects }]) =>
      idsIn(`in cluster ${quote(name)}, project`, projects),
    ),
    ...Object.entries(groups).map(([name, group]): [string, string] => [`group ${quote(name)}`, principalOf(group)]),
    ...Object.entries(users).map(([name, user]): [string, string] => [`user ${quote(name)}`, idsOfUser(user)[0]]),
    ...idsIn('subscription', azure?.subscriptions),
  ]);
}

/** The users and groups that guardrails name. Until the config defines such a name, it stands for itself. */
function namesInGuardrails({ guardrails }: RbacConfig): [string, string][] {
  const names: [string, string][] = [];
  walk(guardrails, (value, path) => {
    if (typeof value !== 'string') return;
    if (path.at(-2) === 'groups') names.push([`group ${quote(value)}`, principalOf({ id: value })]);
    else if (path.at(-2) === 'users' || path.at(-1) === 'user')
      names.push([`user ${quote(value)}`, idsOfUser({ id: value })[0]]);
  });
  return names;
}

/** From the next change on, a grant to one of these IDs is no gain if the other holds it, and shares its exemptions. */
function newLinks(before: RbacConfig, after: RbacConfig): string[] {
  const earlier = new Map(
    Object.entries(before.users ?? {}).flatMap(([name, user]) => idsOfUser(user).map((id) => [id, name] as const)),
  );
  return Object.entries(after.users ?? {}).flatMap(([name, user]) => {
    const [first, ...others] = [user.id, ...(user.principals ?? [])].map((id) => idsOfUser({ id })[0]);
    return unique(others)
      .filter((id) => id !== first && (!earlier.has(id) || earlier.get(id) !== earlier.get(first)))
      .map((id) => `${id} now counts as user ${quote(name)} (${first}), and shares that user's access and exemptions`);
  });
}

/** A user's groups count in the answers for that user, but not in the comparison of grants. */
function newMemberships(before: RbacConfig, after: RbacConfig): string[] {
  const groupsOf = ({ users, groups }: RbacConfig, user: string): Map<string, string> =>
    new Map((own(users, user)?.groups ?? []).map((name) => [principalOf(own(groups, name) ?? { id: name }), name]));
  return Object.keys(after.users ?? {}).flatMap((user) => {
    const earlier = groupsOf(before, user);
    return [...groupsOf(after, user)]
      .filter(([id]) => !earlier.has(id))
      .map(([, group]) => `user ${quote(user)} is now in group ${quote(group)}, and has all the access of that group`);
  });
}

/** The clusters that the new config no longer ties to the same AKS resource. */
function unlinkedClusters(before: RbacConfig, after: RbacConfig): string[] {
  const armIds = new Map(Object.values(after.clusters ?? {}).map(({ id, armId }) => [id, armId?.toLowerCase()]));
  return Object.entries(before.clusters ?? {})
    .filter(([, { id, armId }]) => armId !== undefined && armIds.get(id) !== armId.toLowerCase())
    .map(([name]) => name);
}

/** The old side without the ties that the new config drops, since that revokes nothing. Undefined if it drops none. */
export function withLinksOf(old: Side, current: Side): Side | undefined {
  const { config } = old.settings;
  const unlinked = unlinkedClusters(config, current.settings.config);
  if (unlinked.length === 0) return undefined;
  const clusters = Object.entries(config.clusters ?? {}).map(([name, cluster]) => [
    name,
    unlinked.includes(name) ? { ...cluster, armId: undefined } : cluster,
  ]);
  return { ...old, settings: { ...old.settings, config: { ...config, clusters: Object.fromEntries(clusters) } } };
}

function changedDefaultNamespace(
  { defaultNamespace: was }: RbacConfig,
  { defaultNamespace: is }: RbacConfig,
): string[] {
  if (was === is) return [];
  const [old, current] = [was, is].map((name) => (name === undefined ? 'none' : quote(name)));
  return [
    `the default namespace changes from ${old} to ${current}; check that manifests without one are really applied there`,
  ];
}

/** A folder that is new here shows in the table, as gains in its cluster. */
function movedDestinations({ destinations: was = {} }: RbacConfig, { destinations: is }: RbacConfig): string[] {
  return Object.keys(was)
    .filter((folder) => !isDeepStrictEqual(was[folder], own(is, folder)))
    .map(
      (folder) =>
        `'destinations' no longer sends ${quote(folder)} to the same clusters; check where it is really applied`,
    );
}

/** Edits of the config that alter answers in a way that comparing the access tables does not show. */
export function settingsNotAnalysed(before: RbacConfig, after: RbacConfig): Gap[] {
  const earlier = new Map([...namesInGuardrails(before), ...namedIds(before)]);
  const repointed = [...namedIds(after)].filter(([name, id]) => (earlier.get(name) ?? id) !== id);
  return gapsFrom('setting', [
    ...repointed.map(
      ([name, id]) =>
        `${name} now stands for ${id}, so answers and guardrails that use the name are about something else`,
    ),
    ...newLinks(before, after),
    ...newMemberships(before, after),
    ...unlinkedClusters(before, after).map(
      (name) => `cluster ${quote(name)} loses its armId, so what Azure roles give in it is no longer known`,
    ),
    ...changedDefaultNamespace(before, after),
    ...PLATFORMS.flatMap((platform) => platform.settingsNotAnalysed?.(before, after) ?? []),
    ...movedDestinations(before, after),
  ]);
}

function differences(path: string, was: unknown, is: unknown): string[] {
  if (isDeepStrictEqual(was, is)) return [];
  if (isJsonObject(was ?? {}) && isJsonObject(is ?? {})) {
    const [old, current] = [was ?? {}, is ?? {}] as Record<string, unknown>[];
    return unique([...Object.keys(old), ...Object.keys(current)]).flatMap((key) =>
      differences(`${path}.${key}`, own(old, key), own(current, key)),
    );
  }
  if (Array.isArray(was ?? []) && Array.isArray(is ?? [])) {
    const [old, current] = [was ?? [], is ?? []] as unknown[][];
    const onlyIn = (list: unknown[], other: unknown[]): string[] =>
      list.filter((item) => !other.some((each) => isDeepStrictEqual(each, item))).map((item) => JSON.stringify(item));
    return [
      ...onlyIn(old, current).map((item) => `${path} loses ${item}`),
      ...onlyIn(current, old).map((item) => `${path} gains ${item}`),
    ];
  }
  return [`${path} changes from ${JSON.stringify(was) ?? 'unset'} to ${JSON.stringify(is) ?? 'unset'}`];
}
