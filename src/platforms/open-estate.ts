import { getOrAdd, groupBy } from '../model/collections';
import { clusterId, Estate, NO_SETTINGS, Settings } from '../model/estate';
import type { JsonObject } from '../model/json';
import type { Kind } from '../model/kind';
import { Document, identityOf, keyOf, Manifest } from '../model/manifest';
import { checkShape, Validator } from '../model/shape';
import { KINDS, PLATFORMS } from '.';

const KINDS_BY_NAME = groupBy(KINDS, ({ kind }) => kind);
const validators = new Map<string, Validator>();

/** Identifies each document, checks its shape and indexes it, together with the config's existing manifests. */
export function openEstate(documents: readonly Document[], settings: Settings = NO_SETTINGS): Estate {
  const given = documents.map((document) => toManifest(document, settings, true));
  const existing = settings.existing.map((document) => toManifest(document, settings, false));
  const direct = new Estate(existing.length > 0 ? overlay(existing, given) : given, settings);
  const views = PLATFORMS.flatMap((platform) => platform.views?.(direct) ?? []);
  return views.length > 0 ? new Estate([...direct.manifests, ...views], settings) : direct;
}

/** A given object replaces its existing self, and is then an update and not a creation. */
function overlay(existing: readonly Manifest[], given: readonly Manifest[]): Manifest[] {
  const remaining = new Map(existing.map((manifest) => [keyOf(manifest), manifest]));
  const updated = given.map((manifest) => {
    const live = remaining.get(keyOf(manifest));
    return live ? { ...manifest, exists: true, live } : manifest;
  });
  for (const manifest of given) remaining.delete(keyOf(manifest));
  return [...remaining.values(), ...updated];
}

function toManifest(document: Document, { config }: Settings, isGiven: boolean): Manifest {
  const identity = identityOf(document.json);
  const type = KINDS_BY_NAME.get(identity.kind)?.find(
    ({ group, versions }) => group === identity.group && versions.includes(identity.version),
  );
  const { body, problems } = type
    ? checkShape(document.json, validatorFor(type, identity.version))
    : { body: document.json, problems: [] };
  const isExported = Boolean((body as Manifest['body']).metadata?.uid);
  const manifest: Manifest<JsonObject> = {
    ...identity,
    namespace: type?.namespaced === false ? undefined : identity.namespace,
    destination: clusterId(config, identity.destination),
    type,
    body,
    document,
    shapeProblems: problems,
    isManaged: isGiven,
    exists: isExported || !isGiven,
  };
  return isExported && type?.isBuiltIn?.(manifest) ? { ...manifest, isManaged: false } : manifest;
}

function validatorFor(type: Kind, version: string): Validator {
  const path = `${type.group}/${type.schemaVersion?.(version) ?? version}/${type.kind}`;
  return getOrAdd(validators, path, () => require(`#generated/shapes/${path}`));
}
