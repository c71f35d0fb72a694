/**
 * Crossplane can reach several Ranchers from one estate. Role IDs mean something only within one of them, so the rest
 * of this folder is given the part of the estate that one Rancher holds.
 */
import type { RbacConfig } from '../../model/config/config';
import { Check, CONFIG, Report } from '../../model/findings/check';
import { Change, ChangeCheck } from '../../model/objects/change';
import { derived, Estate } from '../../model/objects/estate';
import type { Kind } from '../../model/objects/kind';
import { keyOf, Manifest, written } from '../../model/objects/manifest';
import { compareText, groupBy, memoized, perObject, unique, uniqueBy } from '../../model/support/collections';
import { builtInRoles } from './catalog';
import { GLOBAL_ROLE, PROJECT, RANCHER_KINDS, ROLE_TEMPLATE } from './kinds';

interface Installations {
  /** Those that the input or the config has. Empty unless Ranchers are told apart. */
  readonly names: readonly string[];
  readonly areApart: boolean;
  /** The Rancher of each view, and of the managed resource behind it. */
  readonly byManifest: ReadonlyMap<Manifest, string>;
}

const parts = new WeakSet<Estate>();

/** Whether there is more than one Rancher, among these and those that the config or a compared estate has. */
export function areSeveral({ config, settings }: Estate, names: Iterable<string>): boolean {
  return new Set([...names, ...Object.keys(config.ranchers ?? {}), ...(settings.comparedInstallations ?? [])]).size > 1;
}

const installationsOf = derived((estate): Installations => {
  const byManifest = new Map<Manifest, string>();
  for (const view of parts.has(estate) ? [] : estate.manifests) {
    const { origin } = view;
    if (origin?.installation !== undefined)
      byManifest.set(view, origin.installation).set(origin.manifest, origin.installation);
  }
  const names = unique([...byManifest.values(), ...Object.keys(estate.config.ranchers ?? {})]).sort(compareText);
  const areApart = byManifest.size > 0 || (!parts.has(estate) && areSeveral(estate, names));
  return { names: areApart ? names : [], areApart, byManifest };
});

export function hasSeveralRanchers(estate: Estate): boolean {
  return installationsOf(estate).areApart;
}

/** Empty where there is only one. */
export function ranchersOf(estate: Estate): readonly string[] {
  return installationsOf(estate).names;
}

/** The Rancher that native objects are in, if the config tells. */
export function nativeRancher({ ranchers = {} }: RbacConfig): string | undefined {
  return Object.keys(ranchers).find((name) => ranchers[name].native);
}

/** Undefined where there is only one Rancher, and for an object that counts in all of them. */
export function rancherOf(estate: Estate, manifest: Manifest): string | undefined {
  const { areApart, byManifest } = installationsOf(estate);
  if (!areApart) return undefined;
  const isNative = RANCHER_KINDS.includes(manifest.type as Kind);
  return (
    manifest.origin?.installation ?? byManifest.get(manifest) ?? (isNative ? nativeRancher(estate.config) : undefined)
  );
}

/**
 * Where the config does not say which Rancher native objects are in, they can still name a role that only one Rancher
 * has. A role that several define is unknown to them.
 */
function withoutAnyRancher(estate: Estate): Manifest[] {
  const isOwnRole = ({ type, name }: Manifest): boolean =>
    (type === ROLE_TEMPLATE || type === GLOBAL_ROLE) && !builtInRoles(type as Kind, estate.config).has(name);
  const idOf = ({ kind, name }: Manifest): string => `${kind}/${name}`;
  const views = groupBy(
    estate.manifests.filter((each) => each.origin && isOwnRole(each)),
    idOf,
  );
  const isAmbiguous = (role: Manifest): boolean =>
    unique((views.get(idOf(role)) ?? []).map((each) => rancherOf(estate, each))).length > 1;
  return estate.manifests.filter((each) =>
    isOwnRole(each) ? !isAmbiguous(each) : rancherOf(estate, each) === undefined,
  );
}

const partsOf = derived((estate) => {
  // A project tells where namespaces belong, and its ID is unique beyond one Rancher.
  const byRancher = groupBy(estate.manifests, (each) => (each.type === PROJECT ? undefined : rancherOf(estate, each)));
  return memoized((name: string | undefined): Estate => {
    const manifests =
      name === undefined
        ? withoutAnyRancher(estate)
        : [...(byRancher.get(undefined) ?? []), ...(byRancher.get(name) ?? [])];
    const part = new Estate(manifests, estate.settings);
    parts.add(part);
    return part;
  });
});

/** What one Rancher holds, with the objects that count in all. Without a name, what native objects can see. */
export function partOf(estate: Estate, name?: string): Estate {
  return hasSeveralRanchers(estate) ? partsOf(estate)(name ?? nativeRancher(estate.config)) : estate;
}

/** The part in which an object's references are resolved. */
export function partHolding(estate: Estate, manifest: Manifest): Estate {
  return partOf(estate, rancherOf(estate, manifest));
}

/** The estate itself where there is only one Rancher. */
export function allParts(estate: Estate): Estate[] {
  return unique([undefined, ...ranchersOf(estate)].map((name) => partOf(estate, name)));
}

/** Judges each object once, against what its own Rancher holds. */
export function checkInEachRancher(check: Check): Check {
  return {
    ...check,
    run(estate, report) {
      for (const part of allParts(estate)) {
        check.run(part, (subject, ...rest) => {
          if (part === (subject === CONFIG ? partOf(estate) : partHolding(estate, subject))) report(subject, ...rest);
        });
      }
    },
  };
}

const changesOf = perObject(({ before, after }: Change): Change[] => {
  const names = unique([undefined, ...ranchersOf(before), ...ranchersOf(after)]);
  return names.map((name) => new Change(partOf(before, name), partOf(after, name)));
});

/** A change to a native object can matter in any Rancher, so what is found in one of them is reported, once. */
export function compareInEachRancher(check: ChangeCheck): ChangeCheck {
  return {
    ...check,
    compare(change, report) {
      if (![change.before, change.after].some(hasSeveralRanchers)) return check.compare(change, report);
      const found: Parameters<Report>[] = [];
      for (const each of changesOf(change)) check.compare(each, (...finding) => found.push(finding));
      const identityOf = ([subject, field, message]: Parameters<Report>): string =>
        JSON.stringify([subject === CONFIG ? '' : keyOf(written(subject).manifest), field, message]);
      for (const finding of uniqueBy(found, identityOf)) report(...finding);
    },
  };
}
