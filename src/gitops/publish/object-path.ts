import { createHash } from 'node:crypto';
import type { Manifest } from '../../model/objects/manifest';
import { TOOLS } from '../tools';
import type { Tool } from '../tools/tool';
import { STAGE_FOLDERS } from './layout';
import type { PublishedFolder } from './published-folder';

const PLAIN = /^[a-z0-9]([a-z0-9.-]{0,118}[a-z0-9])?$/;
/** Device names on Windows, and names that kustomize would take for something else. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d|kustomization)(\.|$)|\.yaml$/;

/** Distinct for distinct text even where case is ignored, and from every plain name, which holds no `_`. */
function hashed(text: string): string {
  const slug = (text.match(/[a-zA-Z0-9]+/g) ?? ['x']).join('-').toLowerCase().slice(0, 60);
  return `${slug}_${createHash('sha256').update(text).digest('hex').slice(0, 16)}`;
}

/** Safe on every file system, and not reserved by any of the tools. */
function segment(text: string, extension: string, tools: readonly Tool[]): string {
  const isReserved = RESERVED.test(text) || tools.some(({ reservedNames }) => reservedNames?.test(text + extension));
  return (PLAIN.test(text) && !isReserved ? text : hashed(text)) + extension;
}

const ALL_TOOLS = Object.values(TOOLS);

/** `kind.group/[namespace/]name.yaml`. Published folders hold these paths, so they never change. */
export function objectPath({ kind, group, namespace, name }: Manifest, tools: readonly Tool[] = ALL_TOOLS): string {
  const type = [kind.toLowerCase(), group].filter(Boolean).join('.');
  const folders = [type, ...(namespace === undefined ? [] : [namespace])].map((each) => segment(each, '', tools));
  return [...folders, segment(name, '.yaml', tools)].join('/');
}

/** Release 0.1 used names that some tools reserve. Such a file stays where it is, unless this tool reserves it. */
export function objectPathIn({ ours }: PublishedFolder, tool: Tool, manifest: Manifest): string {
  const [path, earlier] = [objectPath(manifest), objectPath(manifest, [tool])];
  if (path === earlier) return path;
  return ours.has(earlier) || STAGE_FOLDERS.some((stage) => ours.has(`${stage}/${earlier}`)) ? earlier : path;
}

/** The name of a cluster's folder. It keeps capitals, as people look for it by name. */
export function clusterFolderName(name: string): string {
  const lowerCase = name.toLowerCase().replaceAll('_', '-');
  return segment(lowerCase, '', ALL_TOOLS) === lowerCase && name !== 'node_modules' ? name : hashed(name);
}
