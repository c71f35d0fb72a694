import { jsToAst, present } from 'js-yaml';
import { WRITING_SCHEMA } from '../input/kubectl-schema';
import type { JsonObject } from '../model/json';

/** Manifests as YAML documents that read back the same in any tool, each with its header first. */
export function yamlText(manifests: readonly JsonObject[]): string {
  const documents = manifests.flatMap(({ apiVersion, kind, metadata, ...fields }) =>
    jsToAst({ apiVersion, kind, ...(metadata !== undefined && { metadata }), ...fields }, WRITING_SCHEMA, {
      noRefs: true,
    }),
  );
  return present(documents, { schema: WRITING_SCHEMA, lineWidth: -1 });
}
