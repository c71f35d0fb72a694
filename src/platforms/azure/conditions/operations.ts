import { unique } from '../../../model/support/collections';

export const ACCOUNTS = 'Microsoft.Storage/storageAccounts';
export const CONTAINERS = `${ACCOUNTS}/blobServices/containers`;
export const BLOBS = `${CONTAINERS}/blobs`;
export const QUEUES = `${ACCOUNTS}/queueServices/queues`;
export const ASSIGNMENTS = 'Microsoft.Authorization/roleAssignments';
export const REPOSITORIES = 'Microsoft.ContainerRegistry/registries/repositories';
export const VAULTS = 'Microsoft.KeyVault/vaults';

export const LIST = 'Blob.List';
export const SET_TIER = 'Blob.Write.Tier';
export const WRITE_WITH_TAGS = 'Blob.Write.WithTagHeaders';

/** What a condition is asked about: an action, and the suboperation that some requests add to it. */
export interface Operation {
  readonly action: string;
  readonly subOperation?: string;
}

/** The operations of a resource type. Each entry is `verb` or `verb subOperation`, with `/action` left off. */
function operations(type: string, entries: readonly string[]): Operation[] {
  return entries.map((entry) => {
    const [verb, subOperation] = entry.split(' ');
    return { action: `${type}/${verb}${/(^|\/)(read|write|delete)$/.test(verb) ? '' : '/action'}`, subOperation };
  });
}

export const blobOperations = (...entries: string[]): Operation[] => operations(BLOBS, entries);
export const secretOperations = (...entries: string[]): Operation[] => operations(`${VAULTS}/secrets`, entries);

export const BLOB_OPERATIONS = blobOperations(
  ...[
    'read',
    `read ${LIST}`,
    'write',
    `write ${SET_TIER}`,
    `write ${WRITE_WITH_TAGS}`,
    'add',
    `add ${WRITE_WITH_TAGS}`,
  ],
  ...['delete', 'move', 'filter', 'tags/read', 'tags/write', 'deleteBlobVersion', 'permanentDelete'],
  ...['modifyPermissions', 'manageOwnership', 'runAsSuperUser', 'immutableStorage/runAsSuperUser'],
);
export const QUEUE_OPERATIONS = operations(`${QUEUES}/messages`, ['read', 'write', 'delete', 'add', 'process']);
export const [ASSIGN, UNASSIGN] = operations(ASSIGNMENTS, ['write', 'delete']);
export const REPOSITORY_OPERATIONS = ['content', 'metadata'].flatMap((part) =>
  operations(`${REPOSITORIES}/${part}`, ['read', 'write', 'delete']),
);
export const SECRET_OPERATIONS = secretOperations(
  ...['delete', 'getSecret', 'readMetadata', 'update', 'rotate', 'backup', 'recover', 'purge', 'setSecret', 'restore'],
);

/** Every operation for which Microsoft documents attributes. */
export const KNOWN_OPERATIONS: readonly Operation[] = [
  ...BLOB_OPERATIONS,
  ...QUEUE_OPERATIONS,
  ASSIGN,
  UNASSIGN,
  ...REPOSITORY_OPERATIONS,
  ...SECRET_OPERATIONS,
];

export function operationKey({ action, subOperation = '' }: Operation): string {
  return `${action} ${subOperation}`.toLowerCase();
}

export function actionsOf(list: readonly Operation[]): string[] {
  return unique(list.map(({ action }) => action));
}

/** The documented ways to perform an action. Empty for an action that is not in the tables. */
export function knownOperationsOf(action: string): Operation[] {
  return KNOWN_OPERATIONS.filter((known) => known.action.toLowerCase() === action.toLowerCase());
}

export function without(list: readonly Operation[], removed: readonly Operation[]): Operation[] {
  const keys = removed.map(operationKey);
  return list.filter((operation) => !keys.includes(operationKey(operation)));
}

/** "blobs/read (Blob.List)". */
export function describeOperation({ action, subOperation }: Operation): string {
  const short = action.startsWith(BLOBS) ? action.slice(CONTAINERS.length + 1) : action;
  return subOperation ? `${short} (${subOperation})` : short;
}
