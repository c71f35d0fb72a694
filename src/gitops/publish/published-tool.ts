import { dirname, relative, sep } from 'node:path';
import { groupBy, memoized } from '../../model/support/collections';
import type { Settings } from '../../model/objects/estate';
import { Document, isKubernetesObject } from '../../model/objects/manifest';
import type { Tool } from '../tools/tool';
import { KUSTOMIZATION, PlannedFile } from './layout';
import { toolOfLayout } from './method';
import { peekAt } from './published-folder';

/** The tool of each published folder that some documents were read from. Objects outside any add `none`. */
function toolsOfPublishedFolders(documents: readonly Document[]): Set<Tool['name']> {
  // Only a folder with a kustomization at or below it can be a published one, which saves looking in thousands.
  const holders = new Set<string>();
  for (const { file = '' } of documents) {
    if (!file.endsWith(KUSTOMIZATION)) continue;
    for (let folder = dirname(file); !holders.has(folder); folder = dirname(folder)) holders.add(folder);
  }
  if (holders.size === 0) return new Set();
  const rootOf: (folder: string) => string | undefined = memoized((folder: string) => {
    if (holders.has(folder) && peekAt(folder)) return folder;
    return dirname(folder) === folder ? undefined : rootOf(dirname(folder));
  });
  const byRoot = groupBy(documents, ({ file = '' }) => rootOf(dirname(file)));
  const hasOtherObjects = byRoot.get(undefined)?.some(isKubernetesObject);
  const filesIn = (root: string, held: readonly Document[]): PlannedFile[] =>
    held.map(({ file = '', json }) => ({ path: relative(root, file).replaceAll(sep, '/'), contents: [json] }));
  const tools = new Set<Tool['name']>();
  for (const [root, held] of byRoot)
    if (root !== undefined) tools.add(peekAt(root)?.recorded?.tool ?? toolOfLayout(filesIn(root, held)));
  return hasOtherObjects && tools.size > 0 ? tools.add('none') : tools;
}

/** How both sides of a change are applied, if the old one is published for one tool and the new one for no other. */
export function deliveryOfChange(
  old: readonly Document[],
  current: readonly Document[],
): Pick<Settings, 'tool' | 'publication'> {
  const [tool, ...others] = toolsOfPublishedFolders(old);
  const newTools = [...toolsOfPublishedFolders(current)];
  if (!tool || others.length > 0 || newTools.some((each) => each !== tool)) return {};
  // Synthesized output is taken to be published next. A folder that is gone is not.
  const isPlanned = newTools.length === 0 && current.length > 0;
  return { tool: tool === 'none' ? undefined : tool, publication: isPlanned ? 'planned' : 'written' };
}
