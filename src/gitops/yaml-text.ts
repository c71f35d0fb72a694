import { jsToAst, present, SequenceNode } from 'js-yaml';
import { WRITING_SCHEMA } from '../input/kubectl-schema';
import type { JsonObject } from '../model/support/json';

/** Enough to spread the library's cost for each call, and few enough that its tree dies young. */
const BATCH = 20;

/** Manifests as YAML documents that read back the same in any tool, each with its header first. */
export function yamlText(manifests: readonly JsonObject[]): string {
  const texts: string[] = [];
  for (let start = 0; start < manifests.length; start += BATCH) {
    const batch = manifests
      .slice(start, start + BATCH)
      .map(({ apiVersion, kind, metadata, ...fields }) => ({ apiVersion, kind, metadata, ...fields }));
    const [list] = jsToAst(batch, WRITING_SCHEMA, { noRefs: true });
    const documents = (list.contents as SequenceNode).items.map((contents) => ({ ...list, contents }));
    texts.push(present(documents, { schema: WRITING_SCHEMA, lineWidth: -1 }));
  }
  return texts.join('---\n');
}
