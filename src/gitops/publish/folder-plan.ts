import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isKubernetesObject } from '../../model/objects/manifest';
import type { Target, Tool } from '../tools/tool';
import { KUSTOMIZATION, textOf } from './layout';
import { Method, withMethod } from './method';
import type { PublishedFolder } from './published-folder';
import { ALLOW_REMOVAL, obstacleRefusals } from './refusals';

export interface Write {
  readonly path: string;
  readonly text: string;
  /** The file holds what an earlier release wrote, which is still good enough. */
  readonly isOptional: boolean;
}

/** What publishing would do to files. */
export interface FilePlan {
  readonly refusals: readonly string[];
  readonly warnings: readonly string[];
  /** In the order in which to put them in place. */
  readonly writes: readonly Write[];
  readonly removals: readonly string[];
}

function foreignFileWarnings({ root, foreign }: PublishedFolder, tool: Tool): string[] {
  return [...foreign]
    .filter(([, documents]) => documents.some(isKubernetesObject))
    .map(([path]) => {
      const outcome = tool.appliesUnlisted?.(path)
        ? 'it is applied unchecked and outside the order of the stages; move it'
        : `${KUSTOMIZATION} does not list it, so it is not applied from here`;
      return `${join(root, path)} is left alone, but ${outcome}`;
    });
}

function switchOfTool(
  { root, method: old }: PublishedFolder,
  { tool, name }: Method,
  allowRemoval: boolean,
): Pick<FilePlan, 'refusals' | 'warnings'> {
  const isFlat = (each: Tool['name']): boolean => each === 'none' || each === 'argocd';
  const isRenamed = old?.tool === 'fleet' && old.name !== name;
  if (!old || (old.tool === tool && !isRenamed) || (isFlat(old.tool) && isFlat(tool)))
    return { refusals: [], warnings: [] };
  const text = `the objects in ${root} move to another layout or owner. First switch pruning off in what applies them now (for Fleet, set keepResources), and remove no object in this change`;
  // Only this layout has no kustomization at the top, so whatever applied that one would find nothing.
  if (tool === 'fleet' && old.tool !== 'fleet' && !allowRemoval)
    return { refusals: [`${text}. Then pass ${ALLOW_REMOVAL}`], warnings: [] };
  return { refusals: [], warnings: [text] };
}

/** Paths are from the folder. */
export function planFolder(
  folder: PublishedFolder,
  target: Target,
  tool: Tool,
  method: Method,
  allowRemoval: boolean,
): FilePlan {
  const files = withMethod(tool.layOut(target), method);
  const writes: Write[] = [];
  const isToldByLayout = folder.method?.tool === tool.name && !target.isSplit && !method.name;
  for (const file of files) {
    const held = folder.damaged.has(file.path) ? undefined : folder.ours.get(file.path)?.map(({ json }) => json);
    const isSameContent = isDeepStrictEqual(held, file.contents);
    if (isSameContent && folder.comments.get(file.path) === file.comment) continue;
    const onlyLacksComment = isSameContent && folder.comments.size === 0 && isToldByLayout;
    const isOptional =
      onlyLacksComment || (file.acceptableContents ?? []).some((each) => isDeepStrictEqual(held, each));
    writes.push({ path: file.path, text: textOf(file), isOptional });
  }
  const planned = new Set(files.map(({ path }) => path));
  const { refusals, warnings } = switchOfTool(folder, method, allowRemoval);
  return {
    refusals: [...obstacleRefusals(folder, files), ...(tool.refusals?.(files, target) ?? []), ...refusals],
    warnings: [...foreignFileWarnings(folder, tool), ...(tool.warnings?.(target) ?? []), ...warnings],
    writes,
    removals: [...folder.ours.keys()].filter((path) => !planned.has(path)),
  };
}
