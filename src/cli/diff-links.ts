import { existsSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { Revision, trackedBelow } from '../input/git-revision';
import { pathFrom } from '../input/repository';
import { digestLine } from '../review/record/not-analysed';
import { isManifestFile, readManifests } from '../input/read-manifests';
import type { Gap } from '../model/access/gap';
import { gapsFrom } from '../model/access/gap';

// Links, submodules and packages can make a GitOps tool apply more, although no file that we read changes.

export function isUnder(file: string, folders: readonly string[]): boolean {
  return folders.some((folder) => `${file}${sep}`.startsWith(`${folder}${sep}`));
}

/** Where each link at or below a folder points. */
function linksIn(folder: string, links = new Map<string, string>()): Map<string, string> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return links;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isSymbolicLink()) links.set(join(folder, entry.name), readlinkSync(join(folder, entry.name)));
    else if (entry.isDirectory() && !['.git', 'node_modules'].includes(entry.name))
      linksIn(join(folder, entry.name), links);
  }
  return links;
}

function oldTarget(link: string): string | undefined {
  try {
    return readlinkSync(link);
  } catch {
    // It is missing or no link.
    return undefined;
  }
}

/** @param exports The real paths of the files under `existing`. */
function whyLinkMatters(link: string, compared: readonly string[], exports: ReadonlySet<string>): string | undefined {
  if (!existsSync(link)) return /\.(md|txt)$/i.test(link) ? undefined : 'what it points to is missing here';
  const target = realpathSync.native(link);
  if (exports.has(target)) return "it makes a tool apply what is listed under 'existing'";
  const isReadAnyway = isUnder(target, compared) && (isManifestFile(target) || statSync(target).isDirectory());
  return isReadAnyway && readManifests([target]).documents.length > 0
    ? 'it applies manifests a second time, perhaps to another cluster or namespace'
    : undefined;
}

/** Each new or changed link, submodule and `node_modules` folder below the paths that is not analysed. */
export function changedLinks(revision: Revision, paths: readonly string[], exports: ReadonlySet<string>): Gap[] {
  const present = paths.filter(existsSync);
  const compared = present.map((path) => realpathSync.native(path));
  const sentences = new Set<string>();
  for (const [link, target] of present.flatMap((path) => [...linksIn(path)])) {
    const earlier = oldTarget(revision.pathOf(link));
    // An absolute link of the base points into its copy.
    if (earlier === target || earlier === revision.pathOf(target)) continue;
    const why = whyLinkMatters(link, compared, exports);
    if (why) sentences.add(`the link ${link} ${earlier === undefined ? 'is new' : 'changed'}, and ${why}`);
  }
  for (const { path, isSubmodule } of revision.changedEntries(paths)) {
    if (isSubmodule) sentences.add(`the Git submodule ${path} changed, and its old files are not read`);
    else if (isPackagedManifest(path))
      sentences.add(
        `Git tracks changed YAML or JSON in ${path.replace(/(?<=node_modules)\/.*/, '')}, which is not read`,
      );
  }
  return gapsFrom('unread-file', [...sentences]);
}

/** For the access record: a line for each such link, submodule and file that is below the paths now. */
export function linkLines(paths: readonly string[], exports: ReadonlySet<string>): string[] {
  const present = paths.filter(existsSync);
  const compared = present.map((path) => realpathSync.native(path));
  const lines: string[] = [];
  for (const path of present) {
    for (const [link, target] of linksIn(path)) {
      const why = whyLinkMatters(link, compared, exports);
      if (why) lines.push(digestLine(`${pathFrom(path, link)} is a link, and ${why}`, target));
    }
    for (const entry of trackedBelow(path)) {
      if (entry.isSubmodule) lines.push(digestLine(`${entry.path} is a Git submodule`, entry.id));
      else if (isPackagedManifest(entry.path)) lines.push(digestLine(`${entry.path} is not read`, entry.id));
    }
  }
  return lines;
}

function isPackagedManifest(path: string): boolean {
  return path.split('/').includes('node_modules') && isManifestFile(path) && basename(path) !== 'package.json';
}
