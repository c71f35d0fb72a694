import { posix } from 'node:path';

/** How a revision is laid out: each of its files is in one shared folder, or is listed. Paths are as Git writes them. */
export interface Layout {
  /** The outermost folders that the working tree has unchanged. */
  readonly sharedFolders: ReadonlySet<string>;
  readonly otherFiles: readonly string[];
}

/** @param differing The files and folders that may not be the same in the working tree. */
export function layoutOf(files: readonly string[], differing: readonly string[]): Layout {
  // Attributes can change what Git writes for any file. A name that is not UTF-8 cannot be given back to Git.
  if (
    differing.some((path) => posix.basename(path) === '.gitattributes') ||
    files.some((file) => file.includes('\ufffd'))
  )
    return { sharedFolders: new Set(), otherFiles: files };
  // A file system may ignore case.
  const changedFolders = new Set(differing.flatMap((path) => foldersAbove(`${path.toLowerCase()}/`)));
  const sharedFolders = new Set<string>();
  const otherFiles: string[] = [];
  for (const file of files) {
    const shared = foldersAbove(file).find((folder) => !changedFolders.has(folder.toLowerCase()));
    if (shared === undefined) otherFiles.push(file);
    else sharedFolders.add(shared);
  }
  return { sharedFolders, otherFiles };
}

/** The outermost first. */
function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) folders.push(path.slice(0, end));
  return folders;
}
