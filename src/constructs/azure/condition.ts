import { unique } from '../../model/support/collections';
import { isGuid } from '../../model/objects/names';
import type { Permission } from '../../platforms/azure/arm/actions';
import { TAG_KEY_MARKER } from '../../platforms/azure/conditions/attributes';
import { Clause, clauseOf, eitherOf, noneOf, oneOf, toExpression } from '../../platforms/azure/conditions/clauses';
import * as operations from '../../platforms/azure/conditions/operations';
import { parseCondition } from '../../platforms/azure/conditions/parse';
import { printCondition } from '../../platforms/azure/conditions/print';
import { guardedActions } from '../../platforms/azure/conditions/reach';
import { describeFault, Expression, joined, Source } from '../../platforms/azure/conditions/syntax';
import { paddedTime } from '../../platforms/azure/conditions/values';
import { refuseArgument, requireText } from '../arguments';
import { acceptProps } from '../props';
import { PrincipalType } from '../entra-identity';
import { Principal } from '../principal';
import { IRole } from './role';

const { ASSIGN, ASSIGNMENTS, BLOB_OPERATIONS, BLOBS, CONTAINERS, QUEUE_OPERATIONS, QUEUES, UNASSIGN } = operations;
const { blobOperations, LIST, without, WRITE_WITH_TAGS } = operations;

/** What the holder of a role may assign and remove. */
export interface Delegation {
  /** The only roles or, for `mayAssignAllExcept`, those that are held back. A custom role needs a known GUID. */
  readonly roles: IRole[];

  /**
   * The only types of principal: users, groups or service principals.
   * @default - any type
   */
  readonly principalTypes?: PrincipalType[];

  /**
   * The only principals, each by object ID.
   * @default - anyone
   */
  readonly principals?: Principal[];
}

/** One call of a builder, or raw text. */
type Part = { readonly purpose: string; readonly clauses: readonly Clause[] } | string;

/**
 * Narrows a role assignment. A builder guards every action of the role that its subject concerns, and refuses those
 * that Azure cannot test. The role's other actions, such as managing containers, stay allowed.
 *
 * @example
 * const condition = azure.Condition.any(azure.Condition.containers('public'), azure.Condition.pathPrefix('reports', 'shop/'));
 * resourceGroup.grant(chart, azure.BuiltInRole.STORAGE_BLOB_DATA_READER, team, { condition });
 */
export class Condition {
  /** Blobs only in these containers. */
  static containers(...names: string[]): Condition {
    return Condition.built('blobs', { operations: BLOB_OPERATIONS, test: inContainers(names) });
  }

  /**
   * Blobs only below a path in one container. A listing must ask for that prefix, or a longer one.
   * @param prefix With no leading slash. End it with one for a folder: `invoices` also matches `invoices-old/`.
   */
  static pathPrefix(container: string, prefix: string): Condition {
    if (/^\/|\*/.test(requireText('a path prefix', prefix))) {
      refuseArgument('a path prefix', prefix, "the start of a path, with no '*' and no leading '/'");
    }
    const below = (source: Source, name: string): Expression =>
      joined('and', [inContainers([container]), oneOf(source, `${BLOBS}:${name}`, 'StringStartsWith', [prefix])]);
    const listing = blobOperations(`read ${LIST}`);
    return Condition.built(
      'blobs',
      { operations: without(BLOB_OPERATIONS, listing), test: below('Resource', 'path') },
      { operations: listing, test: below('Request', 'prefix') },
    );
  }

  /**
   * Only blobs with all of these index tags can be read, and every write must set them.
   *
   * Listing and deleting are refused, since Azure cannot test tags there. Nor can it test those of a blob that a
   * write replaces, so give a writing role a container of its own as well.
   */
  static blobTags(tags: Record<string, string>): Condition {
    const tagged = (source: Source): Expression =>
      joined(
        'and',
        some('tag', Object.entries(tags ?? {})).map(([key, value]) =>
          oneOf(source, `${BLOBS}/tags:${key}${TAG_KEY_MARKER}`, 'StringEquals', [requireText('a tag value', value)]),
        ),
      );
    const tested: Clause[] = [
      { operations: blobOperations('read', 'tags/read', 'tags/write'), test: tagged('Resource') },
      {
        operations: blobOperations('tags/write', `write ${WRITE_WITH_TAGS}`, `add ${WRITE_WITH_TAGS}`),
        test: tagged('Request'),
      },
    ];
    const rest = without(
      BLOB_OPERATIONS,
      tested.flatMap((clause) => clause.operations),
    );
    return Condition.built('blobs', ...tested, { operations: rest });
  }

  /** Messages only in these queues. */
  static queues(...names: string[]): Condition {
    const test = oneOf('Resource', `${QUEUES}:name`, 'StringEquals', storageNames('queue', names));
    return Condition.built('queue messages', { operations: QUEUE_OPERATIONS, test });
  }

  /**
   * Blobs and queue messages only until a time. Azure supplies the time for no other action.
   * @param time `YYYY-MM-DD`, for the end of that day in UTC, or a UTC time such as `2027-01-31T18:00:00Z`.
   */
  static until(time: string): Condition {
    const end =
      paddedTime(/^\d{4}-\d\d-\d\d$/.test(time) ? `${time}T23:59:59.9999999Z` : String(time)) ??
      refuseArgument('the time', time, "a date such as '2027-01-31', or a UTC time such as '2027-01-31T18:00:00Z'");
    return Condition.built('blobs or queue messages', {
      operations: [...BLOB_OPERATIONS, ...QUEUE_OPERATIONS],
      test: oneOf('Environment', 'UtcNow', 'DateTimeLessThan', [`${end}Z`]),
    });
  }

  /** Role assignments can be made and removed only for these roles and principals. */
  static mayAssign(delegation: Delegation): Condition {
    return Condition.delegating(delegation, oneOf);
  }

  /**
   * Role assignments can be made and removed for every role but these, and only for these principals.
   *
   * Hold back Owner, User Access Administrator and Role Based Access Control Administrator at least, or the holder can
   * assign one of them and so escape the condition. Roles that are added to Azure later are allowed.
   */
  static mayAssignAllExcept(delegation: Delegation): Condition {
    return Condition.delegating(delegation, noneOf);
  }

  /** A condition in Azure's own language. It is emitted as given, and checked at synthesis. */
  static fromText(text: string): Condition {
    return new Condition([requireText('a condition', text)]);
  }

  /** All of these must hold. */
  static all(...conditions: Condition[]): Condition {
    const parts = some('condition', conditions).flatMap(
      (condition) => condition?.parts ?? refuseArgument('a condition', condition, 'an azure.Condition'),
    );
    for (const part of parts) {
      // Text is joined inside parentheses, which it must not be able to close.
      const fault = typeof part === 'string' && parseCondition(part).fault;
      if (fault) throw new Error(describeFault(part, fault));
    }
    return new Condition(parts);
  }

  /**
   * An action is allowed if one of the conditions that guard it allows it.
   *
   * So `any(containers('a'), queues('q'))` allows the blobs of `a` and the messages of `q`, and no others.
   */
  static any(...conditions: Condition[]): Condition {
    const { parts } = Condition.all(...conditions);
    // Text that singles out no action guards them all.
    if (parts.every((part) => typeof part === 'string' && !guardedActions(part)))
      return Condition.fromText(conditions.map((condition) => `(${condition._toText()})`).join(' OR '));
    const purposes = parts.map((part) =>
      typeof part === 'string' ? 'the actions that its text guards' : part.purpose,
    );
    const alternatives = conditions.map((condition) => condition.parts.flatMap(clausesOf));
    return Condition.built(unique(purposes).join(' or '), ...eitherOf(alternatives));
  }

  private static delegating(delegation: Delegation, roleTest: typeof oneOf): Condition {
    const { roles, principalTypes, principals } = acceptProps('Delegation', delegation);
    const roleIds = some('role', roles).map((role) =>
      isGuid(role?.roleId)
        ? role.roleId.toLowerCase()
        : refuseArgument('a role to assign', role?.roleId, 'known by GUID'),
    );
    const principalIds = principals?.map((principal) => {
      const id = principal?._azure?.principalId ?? '';
      return isGuid(id) ? id : refuseArgument('a principal to assign to', principal?.id, 'known by Entra object ID');
    });
    const limits = (source: Source): Expression => {
      const among = (name: string, operator: string, values?: readonly string[]): Expression[] =>
        values ? [oneOf(source, `${ASSIGNMENTS}:${name}`, operator, unique(some(name, values)).sort())] : [];
      return joined('and', [
        roleTest(source, `${ASSIGNMENTS}:RoleDefinitionId`, 'GuidEquals', unique(roleIds).sort()),
        ...among('PrincipalType', 'StringEqualsIgnoreCase', principalTypes),
        ...among('PrincipalId', 'GuidEquals', principalIds),
      ]);
    };
    return Condition.built(
      'role assignments',
      { operations: [ASSIGN], test: limits('Request') },
      { operations: [UNASSIGN], test: limits('Resource') },
    );
  }

  private static built(purpose: string, ...clauses: Clause[]): Condition {
    const condition = new Condition([{ purpose, clauses }]);
    // Text that cannot be written in a condition is refused here, at the user's line.
    condition._toText();
    return condition;
  }

  private constructor(private readonly parts: readonly Part[]) {}

  /**
   * What it is meant to limit, and a role with these permissions has no access to.
   * @internal
   */
  _missing(permissions: readonly Permission[]): string | undefined {
    const built = this.parts.filter((part) => typeof part !== 'string');
    return built.find(({ clauses }) => !toExpression(clauses, permissions))?.purpose;
  }

  /** @internal */
  _toText(permissions?: readonly Permission[]): string {
    const texts = this.parts.map((part) =>
      typeof part === 'string'
        ? part
        : printCondition((toExpression(part.clauses, permissions) ?? toExpression(part.clauses)) as Expression),
    );
    return texts.length === 1 ? texts[0] : texts.map((text) => `(${text})`).join(' AND ');
  }
}

function clausesOf(part: Part): readonly Clause[] {
  if (typeof part !== 'string') return part.clauses;
  const { expression } = parseCondition(part);
  const actions = guardedActions(part);
  if (expression && actions?.length && actions.every((action) => operations.knownOperationsOf(action).length > 0))
    return [clauseOf(expression)];
  throw new Error(
    'Condition.any cannot tell which actions a text guards; name each with ActionMatches and no wildcard, or write the whole condition as one text',
  );
}

function some<T>(what: string, items: readonly T[]): readonly T[] {
  return Array.isArray(items) && items.length > 0 ? items : refuseArgument(`the ${what} list`, items, 'one or more');
}

/** Storage names are in lower case, and are compared exactly. */
function storageNames(what: string, names: readonly string[]): string[] {
  const checked = some(what, names).map((name) =>
    /^(\$?[a-z0-9-]+|\$\{\w+\})$/.test(requireText(`a ${what} name`, name))
      ? name
      : refuseArgument(`a ${what} name`, name, 'lower-case letters, digits and hyphens'),
  );
  return unique(checked).sort();
}

function inContainers(names: readonly string[]): Expression {
  return oneOf('Resource', `${CONTAINERS}:name`, 'StringEquals', storageNames('container', names));
}
