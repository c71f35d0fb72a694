import { isDeepStrictEqual } from 'node:util';
import { unique } from '../../model/collections';
import type { Estate } from '../../model/estate';
import { isJsonObject, own } from '../../model/json';
import { acknowledgementsIn, Acknowledged } from '../acknowledgements';

/** Edits that change what the checks will say, which a reviewer should see before the verdicts. */
export function settingsChanges(before: Estate, after: Estate): string[] {
  const keyOf = ({ check, object, namespace }: Acknowledged): string => `${check} ${object} ${namespace}`;
  const earlier = new Set(acknowledgementsIn(before).map(keyOf));
  const [was, is] = [before, after].map(({ config: { acknowledgements, ...rest } }) => rest);
  return [
    ...differences('config', was, is),
    ...acknowledgementsIn(after)
      .filter((each) => !earlier.has(keyOf(each)))
      .map(({ check, object, reason }) => `${check} is newly acknowledged on ${object}: ${reason}`),
  ];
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
