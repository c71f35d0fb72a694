import type { Pair } from '../../model/live';
import { Difference, differences } from '../../model/objects/differences';
import { fieldsRead } from '../../model/objects/kind';
import { contentOf, isChecked } from '../../model/objects/manifest';
import { uniqueBy } from '../../model/support/collections';
import { own, pointer } from '../../model/support/json';
import { couldBecome } from '../../model/support/text';
import { LIVE_RULES } from '../../platforms';
import { isAddedByServer, isOwnerMarker } from '../../platforms/common/added-metadata';
import { PRUNE_LAST, SKIP_DRY_RUN, SYNC_OPTIONS, syncOptionsOf } from '../../platforms/common/sync-options';
import { liveKindOf } from '../../platforms/live-kinds';

/** The options that `publish` adds only order a sync, and an adopted object gets them with its first one. */
function hasSyncOptions({ wanted, live }: Pair): boolean {
  const satisfied = [PRUNE_LAST, SKIP_DRY_RUN, ...syncOptionsOf(live)];
  return syncOptionsOf(wanted).every((option) => satisfied.includes(option));
}

/** Many tools add labels and annotations, so only those of the manifest are compared here. */
function metadataDifferences(pair: Pair): Difference[] {
  const found: Difference[] = [];
  for (const section of ['labels', 'annotations'] as const) {
    for (const [key, wanted] of Object.entries(pair.wanted.body.metadata?.[section] ?? {})) {
      const live = own(pair.live.body.metadata?.[section] ?? undefined, key);
      if (wanted === live || key.startsWith('cdk8s-rbac/') || isAddedByServer(key) || isOwnerMarker(key, wanted))
        continue;
      if (key === SYNC_OPTIONS && hasSyncOptions(pair)) continue;
      if (live !== undefined && couldBecome(String(wanted), String(live))) continue;
      found.push({ field: pointer('metadata', section, key), wanted, live });
    }
  }
  return found;
}

/** For a kind whose defaults are not known, only the fields that the manifest sets. */
function statedDifferences({ wanted, live }: Pair): Difference[] {
  const { apiVersion, ...content } = contentOf(wanted);
  return differences(content, live.type?.withoutFilledFields?.(contentOf(live), content) ?? contentOf(live), true);
}

function allDifferences(pair: Pair): Difference[] {
  const { wanted, live } = pair;
  const { contentDifferences = statedDifferences, accessDifferences, cloudName } = liveKindOf(wanted);
  // Git does not own such an object, so only what answers read of it matters.
  if (wanted.source === 'existing' && !isChecked(wanted)) {
    const [one, other] = [wanted, live].map((each) => each.type && fieldsRead(each.type, contentOf(each)));
    return accessDifferences?.(pair) ?? differences(one, other);
  }
  return [
    ...contentDifferences(pair),
    // A cloud's own listing has no metadata.
    ...(cloudName ? [] : metadataDifferences(pair)),
    ...(accessDifferences?.(pair) ?? []),
  ];
}

/** The fields in which a live object departs from its manifest, less those that servers fill in. */
export function differencesOf(pair: Pair): Difference[] {
  const found = allDifferences(pair).filter((each) => !LIVE_RULES.some((rules) => rules.isEquivalent?.(each)));
  return uniqueBy(found, ({ field }) => field);
}
