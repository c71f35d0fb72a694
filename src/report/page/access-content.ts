import { Annotation } from '../../model/objects/annotations';
import { derived, Estate } from '../../model/objects/estate';
import type { Manifest } from '../../model/objects/manifest';
import { ManifestMap } from '../../model/objects/manifest-map';
import { getOrAdd } from '../../model/support/collections';
import type { JsonObject } from '../../model/support/json';
import { isJsonObject } from '../../model/support/json';
import { pickFields } from '../../model/support/json-paths';

const METADATA_READ = ['name', 'generateName', 'namespace', 'uid', 'deletionTimestamp', 'labels', 'ownerReferences'];

/** The annotations of this library and of the platforms. Others may hold anything, such as a copy of the object. */
const ANNOTATIONS_READ =
  /^(cdk8s-rbac|([^/]+\.)?(cattle\.io|crossplane\.io|azure\.com|azure\.workload\.identity|authorization\.kubernetes\.io))\//;

/** The fields of each object that other objects read, such as the entry of a ConfigMap that names a principal. */
const referredFields = derived((estate) => {
  const fields = new ManifestMap<string[]>();
  for (const manifest of estate.manifests) {
    for (const reference of manifest.type?.references(manifest) ?? [])
      if (reference.field && !reference.field.includes('*'))
        getOrAdd(fields, reference, () => []).push(reference.field);
  }
  return fields;
});

/**
 * The part of an object that questions about access read, without its apiVersion and kind. Undefined if they read none
 * of it. This is all that the HTML report holds of an object, so fields are listed to be let in, never to be kept out.
 */
export function accessContentOf(estate: Estate, manifest: Manifest): JsonObject | undefined {
  const { type } = manifest;
  const body = manifest.body as JsonObject;
  if (!type || (type.category === 'schema' && type.reads === 'whole')) return undefined;
  if (type.reads === 'whole') {
    const { apiVersion, kind, metadata, ...content } = body;
    return { metadata: metadataRead(metadata), ...(content.spec ? withAnnotationsRead(content) : content) };
  }
  const fields = type.category === 'data' ? referredFields(estate).get(manifest) : type.reads;
  return fields && { metadata: metadataRead(body.metadata), ...pickFields(body, fields) };
}

function metadataRead(metadata: unknown): JsonObject {
  if (!isJsonObject(metadata)) return {};
  const entries = Object.entries(metadata).filter(([key]) => METADATA_READ.includes(key));
  const annotations = annotationsRead(metadata.annotations);
  if (Object.keys(annotations).length > 0) entries.push(['annotations', annotations]);
  return Object.fromEntries(entries);
}

function annotationsRead(annotations: unknown): JsonObject {
  const entries = Object.entries(isJsonObject(annotations) ? annotations : {}).filter(
    ([key]) => ANNOTATIONS_READ.test(key) && !key.startsWith(Annotation.ACKNOWLEDGE) && !key.startsWith('objectset.'),
  );
  return Object.fromEntries(entries);
}

/** A Crossplane resource holds the annotations of its Rancher object in its spec and its status. */
function withAnnotationsRead(content: JsonObject): JsonObject {
  return JSON.parse(JSON.stringify(content, (key, value) => (key === 'annotations' ? annotationsRead(value) : value)));
}
