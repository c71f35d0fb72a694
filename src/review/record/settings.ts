import type { RbacConfig } from '../../model/config/config';
import type { Estate } from '../../model/objects/estate';
import { compareText } from '../../model/support/collections';
import { isJsonObject } from '../../model/support/json';
import { installationsIn } from '../../platforms';

/** These change verdicts, or where settings are read from, but not what any manifest grants. */
const OTHER_SETTINGS: readonly string[] = [
  'extends',
  'existing',
  'strict',
  'guardrails',
  'owners',
  'acknowledgements',
  'disabledChecks',
  'dropExpired',
] satisfies (keyof RbacConfig)[];

function linesOf(path: string, value: unknown): string[] {
  if (Array.isArray(value)) {
    const items = value.map((item) => (typeof item === 'string' ? item : JSON.stringify(item)));
    return [`${path}: [${items.sort(compareText).join(', ')}]`];
  }
  if (!isJsonObject(value)) return [`${path}: ${value}`];
  // Labels only select, for guardrails and owners.
  const entries = Object.entries(value).filter(([key]) => key !== 'labels' || value.id === undefined);
  return entries.length === 0 ? [`${path}: {}`] : entries.flatMap(([key, each]) => linesOf(`${path}.${key}`, each));
}

/** The facts of the config that decide what manifests grant and whom a name stands for, a line each. */
export function settingLines(estate: Estate): string[] {
  // Places name their Rancher only where there are several, and a move to another one is a gain too.
  const reached = installationsIn(estate);
  return Object.entries({ ...estate.config, ...(reached.length > 0 && { 'Ranchers reached by Crossplane': reached }) })
    .filter(([key]) => !OTHER_SETTINGS.includes(key))
    .flatMap(([key, value]) => linesOf(key, value))
    .sort(compareText);
}
