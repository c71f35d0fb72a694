import type { IConstruct } from 'constructs';
import { RENDERED } from '../../synth/synthesis';
import { apiObjectsAmong } from '../../synth/tree';
import { requireText } from '../arguments';
import type { OperatorDefaults } from './operator';

const DEFAULTS = Symbol.for('cdk8s-rbac.azure.OperatorDefaults');

type Holder = IConstruct & { [DEFAULTS]?: OperatorDefaults };

export function applyDefaults(scope: Holder, defaults: OperatorDefaults): void {
  const place = scope.node.path || 'the app';
  if (scope[DEFAULTS]) throw new Error(`${place} already has Azure settings; give them in one call`);
  const early = apiObjectsAmong(scope.node.findAll()).find(
    (object) => RENDERED in object && object.apiGroup.endsWith('.azure.com'),
  );
  if (early) throw new Error(`${early.node.scope?.node.path} exists already; configure ${place} before creating it`);
  for (const [key, value] of Object.entries(defaults)) if (value !== undefined) requireText(key, value);
  scope[DEFAULTS] = defaults;
}

/** The value of the nearest scope that has one. */
export function defaultOf<Key extends keyof OperatorDefaults>(construct: IConstruct, key: Key): OperatorDefaults[Key] {
  let scope: Holder | undefined = construct;
  while (scope && scope[DEFAULTS]?.[key] === undefined) scope = scope.node.scope;
  return scope?.[DEFAULTS]?.[key];
}
