import { Check, CONFIG, FindingKey } from '../../model/findings/check';
import { isCheckedKind } from '../../model/objects/kind';
import { isChecked } from '../../model/objects/manifest';
import { unique } from '../../model/support/collections';
import type { Kind } from '../../model/objects/kind';
import type { Manifest } from '../../model/objects/manifest';
import type { Platform } from '../../model/platform';
import { closest, counted, hasPlaceholder, listed, quote } from '../../model/support/text';
import { embeddedObjects } from './embedded-objects';
import { hasChecks } from './written-objects';

interface Mistake {
  readonly isRefused: boolean;
  readonly field: string;
  readonly message: string;
  /** The kind that was meant, unless the object may well be another product's. */
  readonly meant?: Kind;
}

const GAP_KEY: FindingKey = { group: 'gap', detail: '', isGap: true };

/** Checks on objects that are not of our kinds, so that none of ours is skipped for a mistake in its header. */
export function identityChecks(platforms: readonly Platform[]): Check[] {
  const kinds = platforms.flatMap((platform) => platform.kinds).filter(isCheckedKind);
  const lookalikes = platforms.flatMap((platform) => platform.lookalikes ?? []);

  const reportMistakes =
    (isRefused: boolean): Check['run'] =>
    (estate, report) => {
      for (const manifest of estate.manifests) {
        if (!manifest.isManaged || hasChecks(manifest) || lookalikes.includes(`${manifest.group}/${manifest.kind}`))
          continue;
        const mistake = mistakeIn(manifest, kinds);
        if (mistake?.isRefused === isRefused) report(manifest, mistake.field, mistake.message);
      }
    };

  return [
    {
      id: 'wrong-api-version',
      effect: 'refused',
      summary: 'The kind is not served under this apiVersion, or one of the two is absent.',
      remedy: 'Use the apiVersion that the message names.',
      run: reportMistakes(true),
    },
    {
      id: 'near-miss',
      effect: 'unanalysed',
      severity: 'warning',
      summary: 'The object was not checked, but its kind or group is close to one that is.',
      remedy: 'Correct the header, or acknowledge the finding if the object belongs to another product.',
      judgesUnknownFields: true,
      run: reportMistakes(false),
    },
    {
      id: 'embedded-object',
      effect: 'unanalysed',
      summary: 'Access objects are nested inside an object of another kind, where they are not checked.',
      remedy: 'Check them as manifests of their own.',
      run(estate, report) {
        for (const manifest of estate.manifests) {
          // A kustomization's patches are built, or else reported by the next check.
          if (!manifest.isManaged || isChecked(manifest) || manifest.group === 'kustomize.config.k8s.io') continue;
          const nested = embeddedObjects(manifest, kinds);
          const fields = unique(nested.map(({ field }) => field));
          const message = `it holds ${counted(fields.length, 'nested access object')}, not checked here`;
          if (fields.length > 0) report(manifest, fields[0], message, undefined, GAP_KEY);
        }
      },
    },
    {
      id: 'kustomize-patch',
      effect: 'unanalysed',
      summary: 'A kustomization does more than list files, and was not built.',
      remedy: 'Install `kustomize`, or fix what it reports.',
      judgesUnknownFields: true,
      run(estate, report) {
        for (const manifest of estate.undescribed) {
          const { gap } = manifest.document;
          if (gap?.cause === 'unbuilt')
            report(manifest, '', `it ${gap.reason}`, undefined, { ...GAP_KEY, detail: gap.path });
        }
      },
    },
    {
      id: 'nothing-to-check',
      effect: 'unanalysed',
      severity: 'warning',
      summary: 'The input holds no object of a kind that is checked.',
      remedy: 'Check the path, and that synthesis has written its output.',
      run(estate, report) {
        const existing = new Set(estate.settings.existing);
        const given = estate.manifests.filter(
          (manifest) => !manifest.origin && !manifest.document.gap && !existing.has(manifest.document),
        );
        if (given.some(hasChecks)) return;
        const found = given.length > 0 ? `only ${counted(given.length, 'object')} of other kinds` : 'no objects';
        report(CONFIG, '', `nothing to check: the input holds ${found}`);
      },
    },
  ];
}

/** What is wrong with the header of an object that was probably meant to be of one of our kinds. */
export function mistakeIn({ apiVersion, group, kind, body }: Manifest, kinds: readonly Kind[]): Mistake | undefined {
  const inGroup = kinds.filter((each) => each.group === group);
  const sameName = kinds.filter((each) => each.kind === kind);
  if (sameName.length === 0) {
    if (inGroup.length > 0 && kind === '') return { isRefused: true, field: '/kind', message: 'kind is required' };
    const names = inGroup.map((each) => each.kind);
    const meant = closest(kind, names, 2);
    if (meant === undefined) return undefined;
    const message = `kind ${quote(kind)} is not known, so the object was not checked; did you mean ${quote(meant)}?`;
    return { isRefused: false, field: '/kind', message, meant: inGroup.find((each) => each.kind === meant) };
  }

  const groups = sameName.map((each) => each.group);
  const nearGroup = groups.includes(group) ? group : (closest(group, groups) ?? siblingOf(group, groups));
  const meant = sameName.filter((each) => nearGroup === undefined || each.group === nearGroup);
  const versions = unique(meant.flatMap((each) => each.versions.map((version) => quote(`${each.group}/${version}`))));
  const use = listed(versions, 'or');
  const field = '/apiVersion';
  const isCommon = sameName.every((each) => each.hasCommonName);
  if (apiVersion === '') {
    return isCommon && !body.metadata ? undefined : { isRefused: true, field, message: `add apiVersion ${use}` };
  }
  // Core has none of our kinds, and a custom resource's group must hold a dot.
  if (inGroup.length > 0 || group === '') {
    const isRefused = !hasPlaceholder(apiVersion);
    return { isRefused, field, message: `${quote(apiVersion)} does not serve ${kind}; use ${use}`, meant: meant[0] };
  }
  const sharesDomain = groups.some((each) => domainOf(each) === domainOf(group));
  if (isCommon && nearGroup === undefined && !sharesDomain && group.includes('.')) return undefined;
  const message = `${kind} in ${quote(apiVersion)} was not checked; did you mean ${use}?`;
  return { isRefused: false, field, message, meant: nearGroup === undefined ? undefined : meant[0] };
}

/** The group that differs only in its first label, as one provider's groups do. */
function siblingOf(group: string, groups: readonly string[]): string | undefined {
  const parent = group.slice(group.indexOf('.'));
  return parent.split('.').length > 3 ? groups.find((each) => each.slice(each.indexOf('.')) === parent) : undefined;
}

function domainOf(group: string): string {
  return group.split('.').slice(-2).join('.');
}
