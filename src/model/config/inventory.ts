import { unique } from '../support/collections';
import type { GroupConfig, UserConfig } from './config';
import { InputError } from '../support/errors';
import { own } from '../support/json';
import { isGuid } from '../objects/names';
import { abridged, didYouMean, quote } from '../support/text';

export type Labels = Readonly<Record<string, string>>;

/** The name under which bindings know a configured group. Entra reports its IDs in lower case. */
export function principalOf({ id }: GroupConfig): string {
  const objectId = id.replace(/^azuread_group:\/\//, '');
  return isGuid(objectId) ? `azuread_group://${objectId.toLowerCase()}` : id;
}

/** The names under which bindings know a user with this ID. A cluster that trusts Entra directly uses the bare object ID. */
export function userNamesOf(id: string): string[] {
  const objectId = id.replace(/^azuread_user:\/\//, '').toLowerCase();
  return isGuid(objectId) ? [`azuread_user://${objectId}`, objectId] : [id.replace(/^local:\/\//, '')];
}

/** All names under which bindings know a configured user, those of its `id` first. */
export function idsOfUser({ id, principals = [] }: UserConfig): string[] {
  return unique([id, ...principals].flatMap(userNamesOf));
}

/** An entry of one of the config's maps. */
export function entryNamed<T>(noun: string, entries: Readonly<Record<string, T>> | undefined, name: string): T {
  const entry = own(entries, name);
  if (entry) return entry;
  const names = Object.keys(entries ?? {});
  const otherwise = names.length > 0 ? `it has ${abridged(names)}` : 'it has none';
  throw new InputError(`${noun} ${quote(name)} is not in the config${didYouMean(name, names, otherwise)}`);
}

/** The entries that have all of some labels. Selecting nothing is an error, since it would skip something silently. */
export function entriesLabelled<T extends { readonly labels?: Labels }>(
  noun: string,
  entries: Iterable<readonly [string, T]>,
  wanted: Labels,
): (readonly [string, T])[] {
  const all = [...entries];
  const selected = all.filter(([, { labels }]) =>
    Object.entries(wanted).every(([key, value]) => own(labels, key) === value),
  );
  if (selected.length > 0) return selected;
  const pairs = (labels: Labels = {}): string[] => Object.entries(labels).map((pair) => pair.join('='));
  const known = new Set(all.flatMap(([, { labels }]) => pairs(labels)));
  const stray = pairs(wanted).find((pair) => !known.has(pair));
  if (all.length === 0) throw new InputError(`the config has no ${noun}s to select from`);
  throw new InputError(
    stray === undefined
      ? `no ${noun} in the config has all of the labels ${pairs(wanted).join(', ')}`
      : `no ${noun} in the config has the label ${quote(stray)}${didYouMean(stray, known)}`,
  );
}
