import type { RbacConfig } from '../../model/config/config';
import { compareText } from '../../model/support/collections';
import { isJsonObject } from '../../model/support/json';

/** These change verdicts, or which files are read, but not what any manifest grants. */
const OTHER_SETTINGS: readonly string[] = [
  'extends',
  'existing',
  'exclude',
  'strict',
  'guardrails',
  'owners',
  'acknowledgements',
  'disabledChecks',
  'expiredGrants',
] satisfies (keyof RbacConfig | 'expiredGrants')[];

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
export function settingLines(config: RbacConfig): string[] {
  return Object.entries(config)
    .filter(([key]) => !OTHER_SETTINGS.includes(key))
    .flatMap(([key, value]) => linesOf(key, value))
    .sort(compareText);
}
