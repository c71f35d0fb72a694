import { Annotation } from '../model/objects/annotations';
import { isCheckedKind } from '../model/objects/kind';
import { groupBy, memoized } from '../model/support/collections';
import { clusterId, Estate, NO_SETTINGS, Settings } from '../model/objects/estate';
import type { JsonObject } from '../model/support/json';
import type { Kind } from '../model/objects/kind';
import { Document, identityOf, Manifest } from '../model/objects/manifest';
import { ManifestMap } from '../model/objects/manifest-map';
import { checkShape, Validator } from '../model/objects/shape';
import { KINDS, PLATFORMS } from '.';

const validatorsOf = memoized((type: Kind) =>
  memoized((version: string): Validator =>
    require(`#generated/shapes/${type.group}/${type.schemaVersion?.(version) ?? version}/${type.kind}`),
  ),
);

/**
 * Identifies each document, checks its shape and indexes it, together with the config's existing manifests.
 * @param applied What is in the cluster already, when comparing: an earlier estate, or all of the documents themselves.
 */
export function openEstate(
  documents: readonly Document[],
  settings: Settings = NO_SETTINGS,
  applied?: Estate | 'all',
): Estate {
  const read = documents.map((document) => toManifest(document, settings, true));
  const given = applied ? asUpdates(read, applied === 'all' ? (each) => each : finderAmong(applied.manifests)) : read;
  const existing = inTheirClusters(settings.existing.map((document) => toManifest(document, settings, false)));
  const all = existing.length > 0 ? overlay(existing, given) : given;
  const retired = new Set(PLATFORMS.flatMap((platform) => [...(platform.retiredAmong?.(all) ?? [])]));
  const direct = new Estate(retired.size > 0 ? all.filter((each) => !retired.has(each)) : all, settings, [...retired]);
  const views = PLATFORMS.flatMap((platform) => platform.views?.(direct) ?? []);
  return views.length > 0 ? new Estate([...direct.manifests, ...views], settings, direct.retired) : direct;
}

/** Exports of several clusters hold objects of the same name, which must not replace each other. */
function inTheirClusters(exported: readonly Manifest[]): Manifest[] {
  return [...groupBy(exported, ({ document }) => document.file).values()].flatMap((file) => {
    const clusters = new Map(PLATFORMS.flatMap((platform) => [...(platform.exportedFrom?.(file) ?? [])]));
    return file.map((manifest) => {
      const destination = clusters.get(manifest);
      return destination ? { ...manifest, destination } : manifest;
    });
  });
}

/** A given object replaces its existing self. */
function overlay(existing: readonly Manifest[], given: readonly Manifest[]): Manifest[] {
  const findExisting = finderAmong(existing);
  const replaced = new Set(given.map(findExisting));
  const remaining = existing.filter((each) => findExisting(each) === each && !replaced.has(each));
  return [...remaining, ...asUpdates(given, findExisting)];
}

type FindLive = (manifest: Manifest) => Manifest | undefined;

function finderAmong(applied: readonly Manifest[]): FindLive {
  const byId = ManifestMap.of(applied.filter(({ origin }) => !origin));
  return (manifest) => byId.get(manifest);
}

/** An object that is live already is updated and not created. An export is its own live self. */
function asUpdates(given: readonly Manifest[], findLive: FindLive): Manifest[] {
  return given.map((manifest) => {
    const live = manifest.body.metadata?.uid ? undefined : findLive(manifest);
    return live ? { ...manifest, exists: true, live } : manifest;
  });
}

function toManifest(document: Document, { config }: Settings, isGiven: boolean): Manifest {
  const identity = identityOf(document.json);
  const readAs = (document.json as Manifest['body']).metadata?.annotations?.[Annotation.READ_AS];
  const alias = typeof readAs === 'string' ? identityOf({ apiVersion: readAs }) : undefined;
  const served = alias && isCheckedKind(typeOf(identity.kind, alias)) ? alias : identity;
  const type = typeOf(identity.kind, served);
  const isShapeKnown = type !== undefined && type.versions.includes(served.version);
  const { body, problems } = isShapeKnown
    ? checkShape(document.json, validatorsOf(type)(served.version))
    : { body: document.json, problems: [] };
  const defaultNamespace = type?.namespaced ? config.defaultNamespace : undefined;
  const isExported = Boolean((body as Manifest['body']).metadata?.uid);
  // Written out, since V8 gives each object that starts with a spread and gains keys a slow shape of its own.
  const manifest: Manifest<JsonObject> = {
    apiVersion: identity.apiVersion,
    group: identity.group,
    version: identity.version,
    kind: identity.kind,
    name: identity.name,
    // Published paths and acknowledgements hold the namespace that cdk8s gives a Namespace or a CRD.
    namespace: isShapeKnown && !type.namespaced ? undefined : (identity.namespace ?? defaultNamespace),
    destination: document.delivery?.cluster ?? clusterId(config, identity.destination),
    type,
    body,
    document,
    shapeProblems: problems,
    source: isGiven ? 'input' : 'existing',
    isManaged: isGiven,
    exists: isExported || !isGiven,
    live: undefined,
  };
  return isExported && type?.isBuiltIn?.(manifest) ? { ...manifest, isManaged: false } : manifest;
}

const KINDS_BY_NAME = groupBy(KINDS, ({ kind }) => kind);

/** The description of a kind. A checked kind under a version that we do not know has none. */
export function typeOf(kind: string, api: { group: string; version: string }): Kind | undefined {
  const own = KINDS_BY_NAME.get(kind)?.find(({ group }) => group === api.group);
  if (own) return !isCheckedKind(own) || own.versions.includes(api.version) ? own : undefined;
  const isInFamily = ({ group }: Kind): boolean =>
    group.startsWith('*.') ? api.group.endsWith(group.slice(1)) : group === api.group;
  return KINDS_BY_NAME.get('*')?.find(isInFamily);
}
