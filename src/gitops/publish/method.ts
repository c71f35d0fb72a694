import { FLEET_FILE } from '../../delivery/fleet-bundles';
import { InputError } from '../../model/support/errors';
import { JsonObject, own, pointer, valueAt } from '../../model/support/json';
import { identityOf } from '../../model/objects/manifest';
import { CHECKED_KINDS } from '../../platforms';
import { SYNC_WAVE } from '../../platforms/common/sync-options';
import { TOOLS } from '../tools';
import type { Tool } from '../tools/tool';
import { KUSTOMIZATION, PlannedFile, STAGE_FOLDERS } from './layout';

/** How a folder was published. A comment in its kustomizations records it. */
export interface Method {
  readonly tool: Tool['name'];
  /** For a folder of `--split`: the ID of its cluster. */
  readonly cluster?: string;
  /** The start of the names of the tool's own objects, where that must not follow the folder's name. */
  readonly name?: string;
}

const COMMENT_START = '# Published with ';

export function methodCommentIn(text: string): string | undefined {
  const line = text.split(/\r?\n/, 2)[1];
  return line?.startsWith(COMMENT_START) ? line.trimEnd() : undefined;
}

export function parseMethodComment(file: string, comment: string): Method {
  const fields = new URLSearchParams(comment.slice(COMMENT_START.length).replaceAll(' ', '&'));
  const tool = own(TOOLS, fields.get('for') ?? '');
  if (!tool) throw new InputError(`${file}:2: this line names no known tool; restore the file, or upgrade cdk8s-rbac`);
  return { tool: tool.name, cluster: fields.get('cluster') ?? undefined, name: fields.get('name') ?? undefined };
}

function hasOurWaves(objects: readonly JsonObject[]): boolean {
  const ours = objects.filter((json) => {
    const { group, kind } = identityOf(json);
    return CHECKED_KINDS.some((each) => each.kind === kind && each.group === group);
  });
  const field = pointer('metadata', 'annotations', SYNC_WAVE);
  const waves = ours.map((json) => valueAt(json, field));
  return !waves.includes(undefined) && waves.some((wave) => /^(0|[1-3]\d{3})$/.test(String(wave)));
}

/** The tool that some files were evidently laid out for. Releases 0.1 and 0.2.0 often left no other record. */
export function toolOfLayout(files: readonly PlannedFile[]): Tool['name'] {
  const staged = files.filter(({ path }) => STAGE_FOLDERS.includes(path.split('/')[0]));
  if (staged.length > 0)
    return staged.some(({ path }) => path === `${STAGE_FOLDERS[0]}/${FLEET_FILE}`) ? 'fleet' : 'flux';
  return hasOurWaves(files.flatMap(({ contents }) => contents)) ? 'argocd' : 'none';
}

export function isKustomization(path: string): boolean {
  return path === KUSTOMIZATION || path.endsWith(`/${KUSTOMIZATION}`);
}

export function withMethod(files: readonly PlannedFile[], { tool, cluster, name }: Method): readonly PlannedFile[] {
  const fields = new URLSearchParams({ for: tool, ...(cluster && { cluster }), ...(name && { name }) });
  const comment = COMMENT_START + String(fields).replaceAll('&', ' ');
  return files.map((file) => (isKustomization(file.path) ? { ...file, comment } : file));
}
