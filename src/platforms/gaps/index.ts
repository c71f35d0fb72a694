import type { InputGap } from '../../model/access/gap';
import type { InertEntry, RbacConfig } from '../../model/config/config';
import { derived, Estate } from '../../model/objects/estate';
import { isChecked, isKubernetesObject, keyOf, Manifest, mention } from '../../model/objects/manifest';
import { memoized } from '../../model/support/collections';
import { referencesOf } from '../references';
import { decidesAccess, ownGaps } from './object-gaps';
import { usedValues } from './used-values';

/** The gaps of one object or file of the input, whatever the config calls inert. */
export const gapsIn = derived((estate) =>
  memoized((manifest: Manifest): InputGap[] => {
    const { document, source, origin } = manifest;
    if (source !== 'input' || origin) return [];
    if (document.gap) {
      const { cause, path, reason, grantsThrough } = document.gap;
      const inertEntry = { file: path, ...(grantsThrough && { mayGrant: true }) };
      const text = `${document.file} ${reason}`;
      return [{ ...document.gap, manifest, key: `${cause} ${path}`, text, inertEntry }];
    }
    if (!isKubernetesObject(document)) return [];
    return [...ownGaps(estate)(manifest), ...usedValues(estate, manifest)].map((gap) => ({
      ...gap,
      manifest,
      key: `${gap.cause} ${keyOf(manifest)}`,
      inertEntry: isChecked(manifest) && !gap.grantsThrough ? undefined : inertEntryFor(manifest, gap.grantsThrough),
      // Working out a position is slow.
      get text() {
        return `${mention(manifest)} ${gap.reason}`;
      },
    }));
  }),
);

function inertEntryFor({ group, kind, namespace, name }: Manifest, grants: unknown): InputGap['inertEntry'] {
  return {
    kind: group ? `${kind}.${group}` : kind,
    names: [namespace ? `${namespace}/${name}` : name],
    ...(grants !== undefined && { mayGrant: true }),
  };
}

function covers(entry: InertEntry, { inertEntry, manifest }: InputGap): boolean {
  if (!inertEntry || (inertEntry.mayGrant && !entry.mayGrant)) return false;
  if (entry.file !== undefined) return `${inertEntry.file}/`.startsWith(`${entry.file.replace(/^\.\/|\/$/g, '')}/`);
  const names = [manifest.name, ...(inertEntry.names ?? [])];
  return entry.kind === inertEntry.kind && (entry.names?.some((name) => names.includes(name)) ?? true);
}

/** A change cannot loosen its own review, so an entry counts only if every config has it. */
export function isDeclaredInert(gap: InputGap, configs: readonly RbacConfig[]): boolean {
  return configs.every(({ inert = [] }) => inert.some((entry) => covers(entry, gap)));
}

/** Every gap of an estate that its config leaves open. */
export const gapsOf = derived((estate): InputGap[] => {
  const { config, previousConfig = config } = estate.settings;
  return estate.manifests.flatMap(gapsIn(estate)).filter((gap) => !isDeclaredInert(gap, [config, previousConfig]));
});

/** Whether it matters to access if, where and how an object is applied. */
export function bearsOnAccess(estate: Estate, manifest: Manifest): boolean {
  return (
    isChecked(manifest) ||
    (manifest.type !== undefined && decidesAccess(manifest.type)) ||
    gapsIn(estate)(manifest).length > 0 ||
    // A namespace that joins a project.
    (manifest.type?.category === 'place' && referencesOf(estate, manifest).length > 0)
  );
}
