import type { Change, Kept } from '../../../model/objects/change';
import type { Manifest } from '../../../model/objects/manifest';
import { valueAt } from '../../../model/support/json';
import { hasPlaceholder, quote } from '../../../model/support/text';
import { defaultAzureName, hasRandomName } from '../objects/operator';
import { textAt } from '../objects/references';

// ValidateWriteOnceProperties in ASO's v2/pkg/genruntime/admissions.go, which the webhook of every kind calls.

export const AZURE_NAME = '/spec/azureName';
const OWNER_FIELDS = ['/spec/owner/name', '/spec/owner/armId'];

export function isEdited(before: Manifest, after: Manifest, field: string): boolean {
  const [old, now] = [before, after].map(({ body }) => valueAt(body, field) ?? '');
  return old !== now && !hasPlaceholder(old) && !hasPlaceholder(now);
}

export function editedOwnerFields({ before, after }: Kept): string[] {
  return OWNER_FIELDS.filter((field) => isEdited(before, after, field));
}

export interface NameEdit {
  /** False if one of the two names is not known, so that they may be equal. */
  readonly isCertain: boolean;
  /** What happens to the name, as a clause. */
  readonly text: string;
}

/** How applying an object changes the `azureName` that the cluster holds, if it does or may. */
export function nameEditOf(change: Change, { before, after }: Kept): NameEdit | undefined {
  const wanted = textAt(after, AZURE_NAME);
  // An apply clears only a field that Git stated. An export also shows what the webhook filled in.
  const wasStated = valueAt(before.body, AZURE_NAME) !== undefined && !before.body.metadata?.uid;
  const isCleared = wasStated || valueAt(after.body, AZURE_NAME) === '';
  if (!wanted && !isCleared) return undefined;

  const stored =
    textAt(before, AZURE_NAME) ?? textAt(before.live, AZURE_NAME) ?? defaultAzureName(change.before.config, before);
  const next = wanted ?? defaultAzureName(change.after.config, after);
  if (hasPlaceholder(stored) || hasPlaceholder(next) || (stored && stored === next)) return undefined;
  const isRandom =
    hasRandomName(change.after.config, after) || (!stored && hasRandomName(change.before.config, before));
  const from = stored ? quote(stored) : 'the one that ASO made up';
  return {
    isCertain: Boolean(stored && next) || (!wanted && isRandom),
    text: wanted
      ? `azureName changes from ${from} to ${quote(wanted)}`
      : `without azureName, ASO fills in ${next ? quote(next) : 'a new one'} in place of ${from}`,
  };
}
