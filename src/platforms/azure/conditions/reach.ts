import { unique } from '../../../model/support/collections';
import type { Answer } from '../../../model/access/grant';
import { Permission, permits, permittedAction, Plane, PLANES } from '../arm/actions';
import { likelyPlaneOf } from '../arm/planes';
import type { Scope } from '../arm/scopes';
import { isNeverSupplied } from './attributes';
import { ABSENT, evaluate, ValuesOf } from './evaluate';
import { actionsOf, ASSIGNMENTS, KNOWN_OPERATIONS, knownOperationsOf, Operation } from './operations';
import { parseCondition } from './parse';
import { printCondition } from './print';
import { Expression, guardsOf, isJunction } from './syntax';

/** Stands for every action that no guard names. */
const OTHER_ACTION = '';

/** The ways to perform an action that a condition can tell apart. */
export function operationsOf(expression: Expression, action: string): Operation[] {
  const known = knownOperationsOf(action);
  const undocumented = guardsOf('subOperation', expression)
    .map(({ pattern }) => pattern)
    .filter(
      (pattern) => !KNOWN_OPERATIONS.some(({ subOperation }) => subOperation?.toLowerCase() === pattern.toLowerCase()),
    );
  return [
    ...(known.length > 0 ? known : [{ action }]),
    ...undocumented.map((subOperation) => ({ action, subOperation })),
  ];
}

function alwaysPasses(expression: Expression, action: string): boolean {
  return operationsOf(expression, action).every((operation) => evaluate(expression, operation) === 'yes');
}

/** Patterns outside which the condition restricts nothing, or undefined if it may restrict any action. */
export function guardedActions(text: string): string[] | undefined {
  const { expression } = parseCondition(text);
  if (!expression) return undefined;
  const named = guardsOf('subOperation', expression).map(({ pattern }) => pattern);
  const passesOthers = [undefined, ...named].every(
    (subOperation) => evaluate(expression, { action: OTHER_ACTION, subOperation }) === 'yes',
  );
  return passesOthers ? guardsOf('action', expression).map(({ pattern }) => pattern) : undefined;
}

/** The condition on one line, or as it is if it does not parse. */
export function tidyCondition(text: string): string {
  const { expression } = parseCondition(text);
  return expression ? printCondition(expression) : text;
}

/** `ActionMatches` compares as a role's permissions do, and so ignores case: azure-docs, conditions-format.md. */
function withLowerCaseActions(expression: Expression): Expression {
  if (isJunction(expression)) return { ...expression, operands: expression.operands.map(withLowerCaseActions) };
  if (expression.kind === 'not') return { ...expression, operand: withLowerCaseActions(expression.operand) };
  return expression.kind === 'action' ? { ...expression, pattern: expression.pattern.toLowerCase() } : expression;
}

/** Equal for texts that differ only in layout and spelling. */
export function canonicalCondition(text: string): string {
  const { expression } = parseCondition(text);
  return expression ? printCondition(withLowerCaseActions(expression)) : text;
}

/** Whether a condition lets every request for an action at a scope through, none of them, or only some. */
export function judgeCondition(text: string, action: string, scope: Scope): Answer {
  const { expression } = parseCondition(text);
  if (!expression) return 'unknown';
  const answers = unique(
    operationsOf(expression, action).map((operation) => evaluate(expression, operation, valuesAt(scope, operation))),
  );
  return answers.length === 1 ? answers[0] : 'unknown';
}

/** A scope gives the names of the resources that it lies in, such as the account and the container. */
function valuesAt({ segments = [] }: Scope, operation: Operation): ValuesOf {
  const [provider, ...path] = segments.slice(segments.lastIndexOf('providers') + 1);
  return (attribute) => {
    if (isNeverSupplied(attribute, operation)) return ABSENT;
    if (attribute.source !== 'Resource' || knownOperationsOf(operation.action).length === 0) return undefined;
    // Storage names are always in lower case. Others may be written differently from in the scope.
    if (provider !== 'microsoft.storage') return undefined;
    for (let end = 1, type = provider; end < path.length; end += 2) {
      type += `/${path[end - 1]}`;
      if (attribute.name.toLowerCase() === `${type}:name`) return [path[end]];
    }
    return undefined;
  };
}

function planeOf(action: string): Plane {
  if (knownOperationsOf(action).length === 0) return likelyPlaneOf(action);
  return action.toLowerCase().startsWith(ASSIGNMENTS.toLowerCase()) ? 'control' : 'data';
}

export function grantsAction(permissions: readonly Permission[], action: string): boolean {
  const plane = planeOf(action);
  return permissions.some((permission) => permits(permission, action, plane));
}

/** Actions of a role that a condition restricts: all that are documented or named, and a sample for each wildcard. */
export function restrictedActions(expression: Expression, permissions: readonly Permission[]): string[] {
  const patterns = [...guardsOf('action', expression).map(({ pattern }) => pattern), '*'];
  const documented = actionsOf(KNOWN_OPERATIONS).filter((action) => grantsAction(permissions, action));
  const others = patterns
    .filter((pattern) => knownOperationsOf(pattern).length === 0)
    .flatMap((pattern) => PLANES.flatMap((plane) => permittedAction(permissions, [pattern], plane) ?? []))
    .filter((action) => knownOperationsOf(action).length === 0 && grantsAction(permissions, action));
  return unique([...documented, ...others]).filter((action) => !alwaysPasses(expression, action));
}
