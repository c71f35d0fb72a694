/**
 * The first line of every file that `publish` writes, and its only record of them: a separate list could fall out of
 * step in a crash. It holds the path, so a copy that someone makes under another name is theirs. Published folders
 * hold this text, so it never changes.
 */
export function markerFor(path: string): string {
  return `# Written by cdk8s-rbac publish (format 1) as ${path}. Do not edit.`;
}

export function isMarked(path: string, text: string): boolean {
  return text.startsWith(markerFor(path));
}
