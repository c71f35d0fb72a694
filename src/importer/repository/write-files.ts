import { lstatSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { InputError, messageOf } from '../../model/support/errors';
import { printable } from '../../model/support/text';

type Contents = ReadonlyMap<string, string | Buffer>;

export function inScratchFolder<T>(work: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'cdk8s-rbac-'));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Whether a file's place is free, holds just this content, or holds something else. */
export function stateOf(path: string, content: string | Buffer): 'free' | 'same' | 'taken' {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return 'free';
    return stats.isFile() && readFileSync(path).equals(Buffer.from(content)) ? 'same' : 'taken';
  } catch (error) {
    throw new InputError(printable(`cannot write ${path}: ${messageOf(error)}`));
  }
}

/** Writes new files, and never over one that exists. If one fails, those written before it are removed. */
export function writeFiles(folder: string, files: Contents): void {
  const written: string[] = [];
  for (const [name, content] of files) {
    const path = join(folder, name);
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content, { flag: 'wx' });
      written.push(path);
    } catch (error) {
      for (const each of written) rmSync(each);
      throw new InputError(printable(`cannot write ${path}: ${messageOf(error)}`));
    }
  }
}
