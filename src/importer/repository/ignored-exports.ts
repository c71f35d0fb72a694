import { appendFileSync, existsSync, readFileSync, realpathSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { pathFrom, repositoryOf } from '../../input/repository';
import { getOrAdd, unique } from '../../model/support/collections';
import { InputError, messageOf } from '../../model/support/errors';
import { printable } from '../../model/support/text';

/** The folder that the manual and the new README tell people to export to. */
const USUAL_PATTERN = '/exports/';

/** The exports that `init` was given. */
export interface RawExports {
  /** As on the command line. */
  readonly paths: readonly string[];
  /** Every file that was read below them. */
  readonly files: readonly string[];
}

function isInside(folder: string, path: string): boolean {
  const below = pathFrom(folder, path);
  return below.split('/')[0] !== '..' && !isAbsolute(below);
}

/** Standard input and the pipes of a shell are no files. */
function realPaths(paths: readonly string[]): string[] {
  return paths.filter((path) => existsSync(path)).map((path) => realpathSync(path));
}

/** A pattern that matches this one path: gitignore(5). */
function patternOf(top: string, path: string): string {
  const escaped = pathFrom(top, path).replace(/[\\*?[]| $/g, '\\$&');
  return `/${escaped.replace(/[\r\n]/g, '?')}`;
}

/** Gives the patterns that the file lacked. */
function append(file: string, patterns: readonly string[]): string[] {
  try {
    const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
    const lines = text.split(/\r?\n/);
    const lacking = unique(patterns).filter((pattern) => !lines.includes(pattern));
    const end = text.includes('\r\n') ? '\r\n' : '\n';
    const start = lines.at(-1) === '' ? '' : end;
    if (lacking.length > 0) appendFileSync(file, start + lacking.join(end) + end);
    return lacking;
  } catch (error) {
    throw new InputError(printable(`cannot make Git ignore the exports in ${file}: ${messageOf(error)}`));
  }
}

/**
 * Makes Git ignore the exports that lie in the new folder, or in the repository around it, as they can hold
 * credentials. Gives the patterns that each `.gitignore` gained.
 */
export function ignoreExports(newFolder: string, { paths, files }: RawExports): Map<string, string[]> {
  const folder = realpathSync(newFolder);
  // A path that holds the new folder cannot be ignored as a whole.
  const whole = realPaths(paths).filter((path) => !isInside(path, folder));
  const single = realPaths(files).filter((file) => !whole.some((path) => isInside(path, file)));

  const patternsByTop = new Map([[folder, [USUAL_PATTERN]]]);
  const tops = [folder, repositoryOf(folder) ?? folder];
  for (const path of [...whole, ...single]) {
    const top = tops.find((each) => isInside(each, path));
    if (top === undefined) continue;
    const pattern = patternOf(top, path);
    if (top !== folder || `${pattern}/` !== USUAL_PATTERN) getOrAdd(patternsByTop, top, () => []).push(pattern);
  }

  const gained = new Map<string, string[]>();
  for (const [top, patterns] of patternsByTop) {
    const file = join(top, '.gitignore');
    const added = append(file, patterns);
    if (added.length > 0) gained.set(file, added);
  }
  return gained;
}
