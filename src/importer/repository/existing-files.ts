import { dump } from 'js-yaml';
import { listingOf } from '../../input/azure-listing';
import { WRITING_SCHEMA } from '../../input/kubectl-schema';
import { Annotation, LOCAL_CLUSTER } from '../../model/objects/annotations';
import { groupBy } from '../../model/support/collections';
import type { Estate } from '../../model/objects/estate';
import { isJsonObject, JsonObject, valueAt } from '../../model/support/json';
import { isBuiltIn, isChecked, Manifest } from '../../model/objects/manifest';
import { isOwnerMarker } from '../../platforms/common/added-metadata';
import { REPLACING_OPTIONS, SYNC_OPTIONS, syncOptionsOf } from '../../platforms/common/sync-options';
import { isNamespace } from '../../platforms/kubernetes/kinds';
import { isGeneratedBinding } from '../../platforms/rancher/generated-rbac';
import { PROJECT, Project } from '../../platforms/rancher/kinds';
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
  return json;
}

function groupsOfUser(body: unknown): JsonObject | undefined {
  const providers = Object.entries(entriesWhere(valueAt(body, '/GroupPrincipals'), () => true) ?? {});
  const trimmed = providers.flatMap(([provider, groups]) => {
    const items = [valueAt(groups, '/Items') ?? []].flat().map((item) => ({
      ...pick(item, 'displayName'),
      metadata: { name: valueAt(item, '/metadata/name') },
    }));
    return items.length > 0 ? [[provider, { Items: items }]] : [];
  });
  return given(Object.fromEntries(trimmed));
}

/** Only named fields are copied, since a User can hold a password hash and a Cluster its credentials. */
function contentOfOtherKind(manifest: Manifest): JsonObject | undefined {
  const { kind, group, body } = manifest;
  if (kind === 'User') return pick(body, 'username', 'displayName', 'principalIds', 'enabled');
  if (kind === 'UserAttribute') {
    const extras = Object.entries(entriesWhere(valueAt(body, '/ExtraByProvider'), () => true) ?? {});
    const logins = extras.map(([provider, extra]) => [provider, pick(extra, 'username')]);
    return { GroupPrincipals: groupsOfUser(body), ExtraByProvider: given(Object.fromEntries(logins)) };
  }
  const status = pick(valueAt(body, '/status'), 'id', 'principalId', 'clientId', 'clusterName');
  return { ...(group.endsWith('.azure.com') && pick(body, 'spec')), status };
}

/** What answers and checks need of an object that Git does not own. Its file's entry in the config names its cluster. */
function trimmedJson(estate: Estate, manifest: Manifest, file: ExistingFile): JsonObject {
  const { apiVersion, kind, name, namespace, type, body } = manifest;
  const { uid, labels, annotations } = body.metadata ?? {};
  if (!isChecked(manifest)) {
    const metadata = {
      name,
      namespace,
      uid: kind === 'User' ? uid : undefined,
      labels: pick(labels, 'authz.management.cattle.io/bootstrapping'),
      annotations: isNamespace(manifest) ? pick(annotations, PROJECT_ANNOTATION) : undefined,
    };
    return { apiVersion, kind, metadata, ...contentOfOtherKind(manifest) };
  }
  const json = adoptedJson(estate, manifest);
  const metadata = json.metadata as JsonObject;
  metadata.annotations = entriesWhere(metadata.annotations, (key) => key !== Annotation.DESTINATION);
  // Its markers tell that Rancher made it. The `uid` tells an export from a manifest that someone wrote.
  if (isGeneratedBinding(manifest)) metadata.labels = given(labels);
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
