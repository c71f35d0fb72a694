import type { Check } from '../../../model/findings/check';
import { groupBy } from '../../../model/support/collections';
import { derived } from '../../../model/objects/estate';
import { mention } from '../../../model/objects/manifest';
import { listed, quote } from '../../../model/support/text';
import type { Permission } from '../arm/actions';
import { Assignment, assignmentsOf } from '../objects/assignments';
import { isNeverSupplied, knownAttribute } from '../conditions/attributes';
import { ABSENT, evaluate } from '../conditions/evaluate';
import { openRepositoryPrefixes } from '../conditions/logic';
import { actionsOf, BLOB_OPERATIONS, BLOBS, describeOperation, knownOperationsOf } from '../conditions/operations';
import { printOperand } from '../conditions/print';
import { grantsAction, restrictedActions } from '../conditions/reach';
import { attributesOf, comparisonsOf, Expression, Fault, guardsOf } from '../conditions/syntax';
import { scopeContains } from '../arm/scopes';
import { CONDITION_FIELD, forEachAssignment, forEachCondition, isWritten } from './each';
import { parseCondition } from '../conditions/parse';

/** A condition with what it does to its role. */
interface Applied {
  readonly expression: Expression;
  readonly roleName: string;
  readonly permissions: readonly Permission[];
  readonly restricted: readonly string[];
}

const applications = derived(() => new Map<string, Applied | undefined>());

function applied(cache: Map<string, Applied | undefined>, { condition = '', role }: Assignment): Applied | undefined {
  const key = `${role.key}\0${condition}`;
  if (!cache.has(key)) {
    const [{ expression }, { permissions, name: roleName }] = [parseCondition(condition), role];
    const restricted = expression && permissions && restrictedActions(expression, permissions);
    cache.set(key, restricted && { expression, roleName, permissions, restricted });
  }
  return cache.get(key);
}

function withRole(find: (condition: Applied) => Fault[]): Check['run'] {
  return forEachCondition((_, assignment, estate) => {
    const condition = applied(applications(estate), assignment);
    return condition ? find(condition) : [];
  });
}

const short = (action: string): string => describeOperation({ action });

/** Those of some blob actions that the role grants and the condition leaves alone. */
function unguarded({ permissions, restricted }: Applied, verbs: readonly string[]): string[] {
  return verbs
    .map((verb) => `${BLOBS}/${verb}`)
    .filter((action) => !restricted.includes(action) && grantsAction(permissions, action));
}

function unsuppliedAttributes({ expression, restricted }: Applied): Fault[] {
  // Finding blobs by tag spans containers, so refusing it is the only way to keep it within any.
  const operations = restricted.filter((action) => action !== `${BLOBS}/filter/action`).flatMap(knownOperationsOf);
  const refused = operations.flatMap((operation) => {
    const missing = attributesOf(expression).filter((attribute) => isNeverSupplied(attribute, operation));
    const answerWithout = (absent: typeof missing): string =>
      evaluate(expression, operation, (attribute) => (absent.includes(attribute) ? ABSENT : undefined));
    // Insisting on tags in every write is a documented pattern: the action has another form that can pass.
    const isMeant = /\/(write|add\/action)$/.test(operation.action) && operation.action.startsWith(BLOBS);
    const hasOtherForm = (attribute: (typeof missing)[number]): boolean =>
      isMeant && knownOperationsOf(operation.action).some((form) => !isNeverSupplied(attribute, form));
    if (answerWithout(missing) !== 'no' || answerWithout([]) === 'no') return [];
    const cause = missing.find((_, index) => answerWithout(missing.slice(0, index + 1)) === 'no');
    return cause && !hasOtherForm(cause) ? [{ cause, operation }] : [];
  });
  return [...groupBy(refused, ({ cause }) => cause)].map(([cause, each]) => ({
    at: cause.at,
    message: `${listed(each.map(({ operation }) => describeOperation(operation)))} will always be refused, for want of ${printOperand(cause)}; test that in a clause of its own, on an attribute that it supplies`,
  }));
}

function loopholes(condition: Applied): Fault[] {
  const { expression, permissions, restricted } = condition;
  const tested = attributesOf(expression).map((attribute) => knownAttribute(attribute)?.name ?? '');
  const ways = [
    ...(tested.includes(`${BLOBS}:path`) ? unguarded(condition, ['move/action', 'runAsSuperUser/action']) : []),
    ...(tested.some((name) => name.startsWith(`${BLOBS}/tags`)) ? unguarded(condition, ['tags/write']) : []),
  ];
  const guidTest = comparisonsOf(expression).find(({ operator }) => operator.type === 'guid');
  const hasStorageData = actionsOf(BLOB_OPERATIONS).some((action) => grantsAction(permissions, action));
  return [
    ...(ways.length > 0 && restricted.length > 0
      ? [{ message: `the holder can get round the condition with ${listed(ways.map(short))}; guard that too` }]
      : []),
    ...(guidTest && hasStorageData
      ? [
          {
            at: guidTest.at,
            message: 'Storage has refused all data access under a GUID operator; assign the data role apart',
          },
        ]
      : []),
  ];
}

const unconditioned = derived((estate) =>
  groupBy(
    assignmentsOf(estate).filter((each) => each.grantKey && !each.condition && isWritten(each)),
    ({ principal }) => principal.key,
  ),
);

/** Checks on what a condition does to its role. */
export const CONDITION_REACH_CHECKS: readonly Check[] = [
  {
    id: 'azure-condition-restricts-nothing',
    effect: 'ineffective',
    summary: 'The role grants none of the actions that the condition guards.',
    remedy: 'Correct the role or the actions.',
    run: withRole(({ expression, roleName, permissions, restricted }) => {
      const guards = guardsOf('action', expression);
      if (restricted.length > 0 || guards.some(({ pattern }) => grantsAction(permissions, pattern))) return [];
      const [first] = guards;
      if (!first) return [];
      const message = `${quote(roleName)} grants none of the guarded actions, such as ${quote(first.pattern)}, so nothing is restricted; correct the role or the actions`;
      return [{ at: first.at, message }];
    }),
  },
  {
    id: 'azure-condition-misses-write',
    effect: 'ineffective',
    summary: 'Only one of the two actions that create blobs is guarded.',
    remedy: 'Guard both `blobs/write` and `blobs/add/action`.',
    run: withRole((condition) => {
      const verbs = ['write', 'add/action'];
      const [open] = unguarded(condition, verbs);
      const [other] = condition.restricted.filter((action) => verbs.some((verb) => action === `${BLOBS}/${verb}`));
      // Setting a blob's tier is the one form of writing that creates nothing.
      const guardsCreation =
        other !== undefined &&
        knownOperationsOf(other).some(
          (each) => !each.subOperation?.endsWith('Tier') && evaluate(condition.expression, each) !== 'yes',
        );
      return open && guardsCreation
        ? [{ message: `${short(other)} is guarded, but ${short(open)} still creates blobs anywhere; guard it too` }]
        : [];
    }),
  },
  {
    id: 'azure-condition-unsupplied-attribute',
    effect: 'ineffective',
    summary: 'A guarded action is tested on an attribute that it never supplies, so it is always refused.',
    remedy: 'Give the action a clause of its own, as the builders of `azure.Condition` do.',
    run: withRole(unsuppliedAttributes),
  },
  {
    id: 'azure-condition-shadowed',
    effect: 'ineffective',
    summary: 'Another assignment gives the principal a guarded action with no condition, at that scope or above.',
    remedy: 'Narrow or remove the other assignment: a condition limits only its own.',
    run: forEachAssignment((assignment, report, estate) => {
      const { condition, principal, scope } = assignment;
      const restricted = (condition && applied(applications(estate), assignment)?.restricted) || [];
      for (const other of restricted.length > 0 ? (unconditioned(estate).get(principal.key) ?? []) : []) {
        if (scopeContains(estate.config, other.scope, scope) !== 'yes') continue;
        const plain = other.role.permissions?.filter((permission) => !permission.condition) ?? [];
        const action = restricted.find((each) => grantsAction(plain, each));
        if (!action) continue;
        const message = `${mention(other.manifest)} gives the same principal ${short(action)} with no condition, so this one does not limit it; narrow or remove that assignment`;
        return report(CONDITION_FIELD, message);
      }
    }),
  },
  {
    id: 'azure-condition-loophole',
    effect: 'advice',
    severity: 'warning',
    summary: 'A condition can be bypassed, as by moving or retagging a blob, or is of a form known to misbehave.',
    remedy: 'Guard the action that the message names, or use a role without it.',
    run(estate, report) {
      withRole(loopholes)(estate, report);
      forEachCondition(openRepositoryPrefixes)(estate, report);
    },
  },
];
