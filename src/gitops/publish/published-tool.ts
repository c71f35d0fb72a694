import { basename, dirname, relative, sep } from 'node:path';
import { getOrAdd, memoized } from '../../model/support/collections';
import type { ToolName } from '../../model/config/gitops-tool';
import { Document, isKubernetesObject } from '../../model/objects/manifest';
import type { Tool } from '../tools/tool';
import { KUSTOMIZATION, PlannedFile } from './layout';
import { toolOfLayout } from './method';
import { peekAt } from './published-folder';

/** The tool of each published folder that some documents were read from. Objects outside any add `none`. */
function toolsOfPublishedFolders(documents: readonly Document[]): Set<Tool['name']> {
  if (!documents.some(({ file }) => file !== undefined && basename(file) === KUSTOMIZATION)) return new Set();
  const rootOf: (folder: string) => string | undefined = memoized((folder: string) => {
    if (peekAt(folder)) return folder;
    return dirname(folder) === folder ? undefined : rootOf(dirname(folder));
  });
  const filesByRoot = new Map<string, PlannedFile[]>();
  let hasOtherObjects = false;
  for (const document of documents) {
    const { file = '', json } = document;
    const root = rootOf(dirname(file));
    if (root === undefined) hasOtherObjects ||= isKubernetesObject(document);
    else
      getOrAdd(filesByRoot, root, () => []).push({ path: relative(root, file).replaceAll(sep, '/'), contents: [json] });
  }
  const tools = new Set([...filesByRoot].map(([root, files]) => peekAt(root)?.recorded?.tool ?? toolOfLayout(files)));
  return hasOtherObjects && tools.size > 0 ? tools.add('none') : tools;
}

/** The one tool that applies all of an old side, unless the new side was published for another. */
export function toolOfChange(old: readonly Document[], current: readonly Document[]): ToolName | undefined {
  const tools = toolsOfPublishedFolders(old);
  if (tools.size !== 1) return undefined;
  const [tool] = tools;
  const isSame = [...toolsOfPublishedFolders(current)].every((each) => each === tool);
  return isSame && tool !== 'none' ? tool : undefined;
}
