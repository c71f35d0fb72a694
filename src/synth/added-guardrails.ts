import { isDeepStrictEqual } from 'node:util';
import type { Guardrails } from '../model/config/guardrails';
import type { Settings } from '../model/objects/estate';
import type { Position } from '../model/objects/manifest';
import { own, pointer, segmentsOf } from '../model/support/json';

export const GUARDRAIL_TYPES = ['forbid', 'require', 'boundary'] as const;

/** One guardrail that a construct added. */
export interface AddedGuardrail {
  readonly type: (typeof GUARDRAIL_TYPES)[number];
  readonly name: string;
  readonly content: object;
  /** The path of the construct. */
  readonly owner: string;
  readonly position: Position;
}

/** A repeated guardrail counts once. One that reuses a name is kept too, so that none can replace another. */
export function withGuardrails(settings: Settings, added: readonly AddedGuardrail[]): Settings {
  if (added.length === 0) return settings;
  const { config, source } = settings;
  const byType = {
    forbid: new Map<string, object>(),
    require: new Map<string, object>(),
    boundary: new Map<string, object>(),
  };
  const positions = new Map<string, Position>();
  for (const { type, name: wanted, content, owner, position } of added) {
    const holderOf = (name: string): object | undefined =>
      own<object>(config.guardrails?.[type], name) ?? byType[type].get(name);
    let name = wanted;
    while (holderOf(name) && !isDeepStrictEqual(holderOf(name), content)) name += ` of ${owner || 'the app'}`;
    if (holderOf(name)) continue;
    byType[type].set(name, content);
    positions.set(pointer('guardrails', type, name), position);
  }
  const merged = GUARDRAIL_TYPES.map((type) => [
    type,
    { ...config.guardrails?.[type], ...Object.fromEntries(byType[type]) },
  ]);
  const guardrails: Guardrails = { ...config.guardrails, ...Object.fromEntries(merged) };
  const locate = (field: string): Position =>
    positions.get(pointer(...segmentsOf(field).slice(0, 3))) ?? source.locate(field);
  return { ...settings, config: { ...config, guardrails }, source: { ...source, locate } };
}
