import { isDeepStrictEqual } from 'node:util';
import { DeliveryComparison } from '../../delivery/applied-alike';
import type { Gap } from '../../model/access/gap';
import { Change, ObjectChange } from '../../model/objects/change';
import { unique, uniqueBy } from '../../model/support/collections';
import type { Finding } from '../../model/findings/finding';
import { keyOf, Manifest, written } from '../../model/objects/manifest';
import { PROGRESS } from '../../model/support/progress';
import { DOMAINS, PLATFORMS } from '../../platforms';
import type { Reported } from '../analysis';
import { AccessChange, AccessComparison, IsApplied, IsAppliedAlike, OneWay, UnknownChange } from './access-comparison';
import { whyLossesStay } from './change-findings';
import { changedFiles } from './changed-files';
import { adoptedObjects, changedObjects } from './changed-objects';
import { latentGains } from './latent-gains';
import { realLosses } from './real-losses';
import { newFindings, underUnknownPolicy } from './new-findings';
import { ranked, RankedChange } from './ranking';
import { settingsChanges, settingsNotAnalysed, withLinksOf } from './settings-changes';
import { haveSameExports, openChange, Side } from './side';

/** A loss that will not happen, with the id of the check that says why. */
export interface Unrevoked extends RankedChange {
  readonly check: string;
}

export interface Diff {
  readonly change: Change;
  /** Most dangerous first, as `lost` is. */
  readonly gained: readonly RankedChange[];
  readonly lost: readonly RankedChange[];
  readonly unrevoked: readonly Unrevoked[];
  /** Objects that enter Git and that an export holds too. Each counts as a gain. */
  readonly adopted: readonly Manifest[];
  /** Changed grants that cannot be analysed. */
  readonly unknown: readonly UnknownChange[];
  /** Revoked grants of roles that are not in the input. They cannot widen access. */
  readonly unknownLosses: readonly UnknownChange[];
  /** Changed files, objects and settings that may bear on access and are not analysed. */
  readonly gaps: readonly Gap[];
  readonly schemaChanges: readonly ObjectChange[];
  /** Changed objects of other kinds, in which nothing bears on access. */
  readonly otherObjects: readonly Manifest[];
  /** The names of changed files that no GitOps tool reads. */
  readonly otherFiles: readonly string[];
  /** What will not sync or revoke, and what the checks newly find. Errors first. */
  readonly findings: readonly Finding[];
  /** The same findings, with their keys. */
  readonly reported: readonly Reported[];
  /** Changed config and new acknowledgements, a sentence each. */
  readonly settings: readonly string[];
}

/** Whether anyone gains access, or may. */
export function mayGain({ gained, adopted, unknown, gaps }: Diff): boolean {
  return gained.length + adopted.length + unknown.length + gaps.length > 0;
}

function comparisonsOf({ before, after }: Change): AccessComparison[] {
  PROGRESS.publish('Comparing access');
  return DOMAINS.map((domain) => new AccessComparison(domain, before, after));
}

function joined(parts: readonly OneWay[]): OneWay {
  return { changes: parts.flatMap(({ changes }) => changes), unknown: parts.flatMap(({ unknown }) => unknown) };
}

/** Gains that only the old exports or feature flags show, so that a change cannot hide a binding by editing those. */
function gainsUnderOldSettings(change: Change, gainsIn: (each: AccessComparison) => OneWay, known: OneWay): OneWay {
  const keyOfChange = ({ domain, grant }: Pick<AccessChange, 'domain' | 'grant'>): string =>
    `${keyOf(grant.binding)} ${grant.subject.name} ${domain.placeKey(grant.place)}`;
  const seen = new Set([...known.changes, ...known.unknown].map(keyOfChange));
  const { changes, unknown } = joined(comparisonsOf(change).map(gainsIn));
  return {
    changes: changes.filter((each) => !seen.has(keyOfChange(each))),
    // For a binding in Git, the newer exports may well settle what is unknown here.
    unknown: unknown.filter((each) => each.grant.row.origin === 'existing' && !seen.has(keyOfChange(each))),
  };
}

export function diff(old: Side, current: Side): Diff {
  const change = openChange(old, current);
  const [oldRoots, newRoots] = [old, current].map(({ delivered }) => delivered?.roots ?? new Set<string>());
  const deliveries = new DeliveryComparison(change.before, change.after, oldRoots, newRoots);
  const isApplied: IsApplied = (row) => row.origin !== 'existing';
  const objects = changedObjects(change, deliveries);
  const areAlike: IsAppliedAlike = (held, wanted) => {
    // An object that counts in every Rancher may really be in just another one.
    const isElsewhere = wanted.binding.origin?.installation !== undefined && !held.binding.origin;
    if (isElsewhere && held.origin !== 'stock') return false;
    const [was, is] = [held, wanted].map(({ binding, roots }) => ({ manifest: written(binding).manifest, roots }));
    if (was.manifest.source !== 'input' || is.manifest.source !== 'input') return true;
    const isChanged = objects.newDocuments.has(is.manifest.document);
    return isChanged ? deliveries.isAppliedAlike(was, is) : deliveries.reachesSameClusters(was, is);
  };
  const gainsIn = (comparison: AccessComparison): OneWay => comparison.gains(isApplied, areAlike);

  // Nothing applies an export, so both sides are compared under the same ones.
  const isSameExports = haveSameExports(old, current);
  const compared = isSameExports ? change : openChange(old, current, current.settings.existing);
  const comparisons = comparisonsOf(compared);
  let gains = joined(comparisons.map(gainsIn));
  if (!isSameExports) {
    gains = joined([gains, gainsUnderOldSettings(openChange(old, current, old.settings.existing), gainsIn, gains)]);
  }
  const { rancherFeatures } = old.settings.config;
  if (!isDeepStrictEqual(rancherFeatures, current.settings.config.rancherFeatures)) {
    // Editing the config switches nothing, so the manifests may well be applied under the old flags.
    const settings = { ...current.settings, config: { ...current.settings.config, rancherFeatures } };
    const unswitched = openChange(old, { ...current, settings }, settings.existing);
    gains = joined([gains, gainsUnderOldSettings(unswitched, gainsIn, gains)]);
  }
  const relinked = withLinksOf(old, current);
  const forLosses = relinked ? comparisonsOf(openChange(relinked, current, current.settings.existing)) : comparisons;
  const losses = realLosses(joined(forLosses.map((each) => each.losses())), objects.replaced);
  const whyItStays = whyLossesStay(change);
  const judgedLosses = ranked(losses.changes).map((loss) => ({ ...loss, check: whyItStays(loss) ?? '' }));

  const files = changedFiles(change, old.delivered, current.delivered);
  const mayWiden = gains.changes.length + gains.unknown.length > 0;
  const reported = [...(mayWiden ? underUnknownPolicy(old) : []), ...newFindings(old, current, change)];
  const faults = old.faults ?? [];
  return {
    change,
    gained: ranked(gains.changes),
    lost: judgedLosses.filter(({ check }) => check === ''),
    // What an unbuilt kustomization keeps is not known, and its gap says so.
    unrevoked: judgedLosses.filter(({ check }) => check !== '' && check !== 'kustomize-patch'),
    adopted: uniqueBy([compared, change].flatMap(adoptedObjects), keyOf),
    unknown: [...gains.unknown, ...losses.unknown],
    unknownLosses: losses.ofMissingRoles,
    gaps: [
      ...faults
        .filter(({ mayHideGuardrails }) => mayHideGuardrails)
        .map(({ text }): Gap => ({ cause: 'setting', text })),
      ...settingsNotAnalysed(old.settings.config, current.settings.config),
      ...newlyExistingFiles(current),
      ...(current.gaps ?? []),
      ...files.gaps,
      ...uniqueBy(objects.gaps, ({ text }) => text),
      ...latentGains(change),
      ...losses.gaps,
    ],
    schemaChanges: PLATFORMS.flatMap((platform) => platform.describeChanges?.(change) ?? []),
    otherObjects: objects.others,
    otherFiles: files.others,
    findings: reported.map(({ finding }) => finding),
    reported,
    settings: [
      ...faults.filter(({ mayHideGuardrails }) => !mayHideGuardrails).map(({ text }) => text),
      ...settingsChanges(change.before, change.after, current.settings.config),
      ...(isSameExports ? [] : ["the objects under 'existing' changed"]),
    ],
  };
}

function newlyExistingFiles({ newlyExisting = [] }: Side): Gap[] {
  return unique(newlyExisting.map(({ file }) => file)).map((file) => ({
    cause: 'setting',
    text: `${file} has objects that are newly listed under 'existing', but lies among the manifests that are applied`,
  }));
}
