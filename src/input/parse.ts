import { isJsonObject, JsonObject } from '../model/support/json';
import type { Document } from '../model/objects/manifest';
import { parseYaml, SharedParses } from './parse-yaml';
import { UnreadableError } from './unreadable';

export { parseYaml };

/** The objects in a file, taken out of `List` wrappers and bare sequences. */
export function parseManifests(file: string, text: string, shared?: SharedParses): Document[] {
  const documents: Document[] = [];
  for (const { value, text: piece, locate } of parseYaml(file, text, 'manifests', shared)) {
    const collect = (item: unknown, path: string): void => {
      if (Array.isArray(item)) item.forEach((each, index) => collect(each, `${path}/${index}`));
      if (!isJsonObject(item)) return;
      if (!isListForKubectl(item)) {
        documents.push({
          json: item,
          file,
          text: piece,
          locate: path === '' ? locate : (field) => locate(path + field),
        });
      } else if (item.kind.endsWith('List')) {
        collect(itemsOfList(item), `${path}/items`);
      } else {
        const reason = `kubectl applies the 'items' of this ${item.kind} in its place, and kustomize does not; use 'kind: List', or remove 'items'`;
        throw new UnreadableError(file, reason, locate(`${path}/items`).line, text);
      }
    };
    collect(value, '');
  }
  return documents;
}

interface List extends JsonObject {
  readonly kind: string;
  readonly items: unknown[] | null;
}

/** Any object with `items` is one: k8s.io/apimachinery, pkg/apis/meta/v1/unstructured/helpers.go. */
function isListForKubectl(json: JsonObject): json is List {
  const { apiVersion, kind, items } = json;
  if (typeof kind !== 'string' || !(Array.isArray(items) || items === null)) return false;
  return kind.endsWith('List') || typeof apiVersion === 'string';
}

function itemsOfList({ apiVersion, kind, items }: List): unknown[] {
  if (kind === 'List') return items ?? [];
  // The API's typed lists name the kind once, on the wrapper.
  return (items ?? []).map((item) => (isJsonObject(item) ? { apiVersion, kind: kind.slice(0, -4), ...item } : item));
}
