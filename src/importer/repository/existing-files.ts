import { dump } from 'js-yaml';
import { listingOf } from '../../input/azure-listing';
import { WRITING_SCHEMA } from '../../input/kubectl-schema';
import { Annotation, LOCAL_CLUSTER } from '../../model/objects/annotations';
import { groupBy } from '../../model/support/collections';
import type { Estate } from '../../model/objects/estate';
import { isJsonObject, JsonObject } from '../../model/support/json';
import { fieldsRead } from '../../model/objects/kind';
import { annotationOf, isBuiltIn, isChecked, Manifest } from '../../model/objects/manifest';
import { isOwnerMarker } from '../../platforms/common/added-metadata';
import { REPLACING_OPTIONS, SYNC_OPTIONS, syncOptionsOf } from '../../platforms/common/sync-options';
import { CLUSTER_ROLE } from '../../platforms/kubernetes/kinds';
import { isExported } from '../../platforms/rancher/ownership/exported-kinds';
import { seemsGenerated } from '../../platforms/rancher/ownership/marks';
import { CREATOR_ID, Project, PROJECT, PROJECT_BINDING } from '../../platforms/rancher/kinds';
import { PROJECT_ANNOTATION } from '../../platforms/rancher/namespaces';
import { clusterName } from '../../platforms/rancher/places';
import { statedBackingNamespace } from '../../platforms/rancher/projects';
import { cleaned } from '../clean';
import { given } from '../context';
import { Files, inParts, lineCount, partName } from './files';
import { folderNamesOf } from './names';
import { EXISTING_FILES, ExistingFile } from './selection';

export function yamlOf(value: unknown, flowLevel: number): string {
  const defined: unknown = JSON.parse(JSON.stringify(value));
  return dump(defined, { schema: WRITING_SCHEMA, lineWidth: -1, noRefs: true, flowLevel });
}

function entriesWhere(map: unknown, isKept: (key: string, value: unknown) => boolean): JsonObject | undefined {
  const entries = Object.entries(isJsonObject(map) ? map : {});
  return given(Object.fromEntries(entries.filter(([key, value]) => isKept(key, value))));
}

function pick(map: unknown, ...keys: string[]): JsonObject | undefined {
  return entriesWhere(map, (key, value) => keys.includes(key) && value !== '');
}

/** An object as it belongs in Git, without the markers of a former owner either. */
export function adoptedJson(estate: Estate, manifest: Manifest): JsonObject {
  const json = cleaned(estate, manifest);
  const metadata = json.metadata as JsonObject;
  const options = syncOptionsOf(manifest);
  const harmless = options.filter((option) => !REPLACING_OPTIONS.includes(option));
  if (harmless.length < options.length)
    metadata.annotations = { ...(metadata.annotations as JsonObject), [SYNC_OPTIONS]: harmless.join(',') || undefined };
  for (const section of ['labels', 'annotations'])
    metadata[section] = entriesWhere(
      metadata[section],
      (key, value) => value !== undefined && !isOwnerMarker(key, value),
    );
  // Where no binding is exported, only this tells who owns a project.
  const creator =
    manifest.type === PROJECT && !isExported(estate, PROJECT_BINDING) && annotationOf(manifest, CREATOR_ID);
  if (creator) metadata.annotations = { ...(metadata.annotations as JsonObject), [CREATOR_ID]: creator };
  return json;
}

function withoutEmpty(map: JsonObject): JsonObject | undefined {
  const entries = Object.entries(map).map(([key, value]) => [key, isJsonObject(value) ? withoutEmpty(value) : value]);
  return entriesWhere(Object.fromEntries(entries), (_, value) => value !== undefined && value !== null && value !== '');
}

/** What answers and checks need of an object that Git does not own. Its file's entry in the config names its cluster. */
function trimmedJson(estate: Estate, manifest: Manifest, file: ExistingFile): JsonObject {
  const { apiVersion, kind, name, namespace, type, body } = manifest;
  const { uid, labels, annotations } = body.metadata ?? {};
  if (type && !isChecked(manifest)) {
    const metadata = {
      name,
      namespace,
      uid: kind === 'User' ? uid : undefined,
      labels: pick(labels, 'authz.management.cattle.io/bootstrapping', PROJECT_ANNOTATION),
      annotations: pick(annotations, PROJECT_ANNOTATION),
    };
    return { apiVersion, kind, metadata, ...withoutEmpty(fieldsRead(type, body as JsonObject)) };
  }
  const json = adoptedJson(estate, manifest);
  const metadata = json.metadata as JsonObject;
  metadata.annotations = entriesWhere(metadata.annotations, (key) => key !== Annotation.DESTINATION);
  // Labels tell that Rancher made a binding, and aggregate a role. The `uid` tells an export from a written manifest.
  if (seemsGenerated(manifest) || type === CLUSTER_ROLE) metadata.labels = given(labels);
  if (file === 'rancher' || isBuiltIn(manifest)) metadata.uid = uid;
  if (type === PROJECT) json.status = { backingNamespace: statedBackingNamespace(manifest as Project) };
  return Object.fromEntries(Object.entries(json).filter(([, value]) => value !== false && value !== ''));
}

/** The files under `existing`, and the config's entries for them. */
export function existingFiles(
  estate: Estate,
  kept: readonly (readonly [Manifest, ExistingFile])[],
): { files: Files; entries: string[] } {
  const files: Files = new Map();
  const entries = new Set<string>();
  const folderOf = folderNamesOf(estate);
  const placeOf = ([{ document, destination }, file]: (typeof kept)[number]): string =>
    `${listingOf(document) ? 'azure-listings' : folderOf(destination)}/${file}`;

  for (const [place, objects] of groupBy(kept, placeOf)) {
    const [{ document, destination }, file] = objects[0];
    const folder = `existing/${place.split('/')[0]}`;
    if (listingOf(document)) {
      // Only the form in which az prints them says that they are in Azure and not in a cluster.
      const lines = objects.map(([manifest]) => `  ${JSON.stringify(listingOf(manifest.document)?.entry)}`);
      for (const [index, part] of inParts(lines, () => 1).entries())
        files.set(`${folder}/${partName(file, index)}.json`, `[\n${part.join(',\n')}\n]\n`);
      entries.add(folder);
      continue;
    }
    const texts = objects.map(([manifest]) => yamlOf(trimmedJson(estate, manifest, file), 2));
    for (const [index, part] of inParts(texts, lineCount).entries())
      files.set(`${folder}/${partName(file, index)}.yaml`, `# ${EXISTING_FILES[file]}\n${part.join('---\n')}`);
    const name = clusterName(estate, destination);
    const cluster = /^[\w.-]+$/.test(name) ? name : destination;
    entries.add(destination === LOCAL_CLUSTER ? folder : `${cluster}=${folder}`);
  }
  return { files, entries: [...entries].sort() };
}
