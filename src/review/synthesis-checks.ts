import type { CheckInfo } from '../model/findings/check';

export const UNKNOWN_PROP: CheckInfo = {
  id: 'unknown-prop',
  effect: 'ineffective',
  summary: 'A construct was given a prop that it does not have, so the prop has no effect.',
  remedy: 'Remove the prop, or use the one that you meant.',
};

export const TEMPLATE_NOT_COPYABLE: CheckInfo = {
  id: 'template-not-copyable',
  effect: 'refused',
  summary: 'A template is granted in a namespace, but its rules are unknown, or a Role cannot express them.',
  remedy: 'Add the missing roles under `existing`. Set `namespacedOnly` to leave out what a Role cannot express.',
};

/** Faults that constructs find, and that no manifest shows. */
export const CONSTRUCT_CHECKS: readonly CheckInfo[] = [UNKNOWN_PROP, TEMPLATE_NOT_COPYABLE];
