import type { IConstruct } from 'constructs';
import type { Estate, Settings } from '../model/objects/estate';

/** What an app's estate is made of, beside the content of its objects. */
interface Makeup {
  readonly settings: Settings;
  readonly revision: number;
  readonly constructs: readonly IConstruct[];
}

/** The estate that the last question was answered from. */
export interface Snapshot extends Makeup {
  readonly estate: Estate;
  /** For each object, whether it would still render the same. */
  readonly watchers: readonly (() => boolean)[];
}

export function isCurrent({ settings, revision, constructs, watchers }: Snapshot, now: Makeup): boolean {
  return (
    settings === now.settings &&
    revision === now.revision &&
    constructs.length === now.constructs.length &&
    constructs.every((construct, index) => construct === now.constructs[index]) &&
    watchers.every((isUnchanged) => isUnchanged())
  );
}
