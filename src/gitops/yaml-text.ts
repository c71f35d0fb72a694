import { dump } from 'js-yaml';
import { WRITING_SCHEMA } from '../input/kubectl-schema';
import type { JsonObject } from '../model/json';

/** A manifest as YAML that reads back the same in any tool, its header first. */
export function yamlText({ apiVersion, kind, metadata, ...fields }: JsonObject): string {
  return dump(
    { apiVersion, kind, ...(metadata !== undefined && { metadata }), ...fields },
    { schema: WRITING_SCHEMA, noRefs: true, lineWidth: -1 },
  );
}
