import { DELIVERY_CHECKS } from '../delivery/checks';
import type { Check, CheckInfo } from '../model/findings/check';
import { CHANGE_CHECKS, PLATFORM_CHECKS, PLATFORMS } from '../platforms';
import { EXPIRY_CHECKS } from './expiry';
import { GUARDRAIL_CHECKS } from './guardrails';
import { PEOPLE_CHECKS } from './people-checks';
import { RISK_CHECKS } from './risks';
import { CONSTRUCT_CHECKS } from './synthesis-checks';

export const CHECK_CRASHED: CheckInfo = {
  id: 'check-crashed',
  effect: 'unanalysed',
  severity: 'error',
  summary: 'A check failed to run, so its part of the input was not analysed.',
  remedy: 'Report it as a bug. To carry on meanwhile, list the failing check under `disabledChecks`.',
};

export const UNREADABLE_INPUT: CheckInfo = {
  id: 'unreadable-input',
  effect: 'unanalysed',
  severity: 'error',
  summary: 'A file cannot be read or parsed.',
  remedy: 'Fix it at the line given, or render it first if it is a template.',
};

export const UNUSED_SETTING: CheckInfo = {
  id: 'unused-setting',
  effect: 'advice',
  summary: 'An acknowledgement or an entry of `disabledChecks` has no effect.',
  remedy: 'Correct it or remove it.',
};

export const CONFLICTING_GRANT: CheckInfo = {
  id: 'conflicting-grant',
  effect: 'refused',
  summary: 'The same grant is made in two charts, or twice with different settings.',
  remedy: 'Make it in one chart, with the same settings each time.',
};

export const SHARED_OBJECT_REMOVED: CheckInfo = {
  id: 'shared-object-removed',
  effect: 'refused',
  summary: 'A construct shares the object of another, which was then removed from the tree.',
  remedy: 'Remove both, or remove the first before you create the second.',
};

export const OUTPUT_FILE_CLASH: CheckInfo = {
  id: 'output-file-clash',
  effect: 'refused',
  summary: 'With one file for each resource, cdk8s would write two objects to the same file and lose the first.',
  remedy: 'Synthesize one file for each chart, and let `publish` split it.',
};

export const MISREAD_TEXT: CheckInfo = {
  id: 'misread-text',
  effect: 'refused',
  summary: 'cdk8s would write a string, such as `0o14`, in a form that kubectl reads as something else.',
  remedy: 'Spell the value differently, or remove the character that the message names.',
};

/** The checks that judge an estate. */
export const BUILT_IN_CHECKS: readonly Check[] = [
  ...PLATFORM_CHECKS,
  ...GUARDRAIL_CHECKS,
  ...EXPIRY_CHECKS,
  ...PEOPLE_CHECKS,
  ...RISK_CHECKS,
];

/** Findings that come from reading, synthesis or a comparison, and not from judging one estate. */
export const CHECKS_REPORTED_ELSEWHERE: readonly CheckInfo[] = [
  CHECK_CRASHED,
  UNREADABLE_INPUT,
  UNUSED_SETTING,
  CONFLICTING_GRANT,
  SHARED_OBJECT_REMOVED,
  OUTPUT_FILE_CLASH,
  ...PLATFORMS.flatMap((platform) => platform.otherChecks ?? []),
  ...DELIVERY_CHECKS,
  ...CONSTRUCT_CHECKS,
  MISREAD_TEXT,
  ...CHANGE_CHECKS,
];
