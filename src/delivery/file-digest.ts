import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { Limit } from '../model/support/limits';

/** Line endings do not count, since Git may convert them. */
export function digestOfText(text: string): string {
  return createHash('sha256').update(text.replaceAll('\r\n', '\n')).digest('hex');
}

/** One character for each byte, whatever the encoding. A file past the limit is known only by its size. */
export function bytesOf(path: string): string {
  const { size } = statSync(path);
  return size > Limit.FILE_BYTES ? String(size) : readFileSync(path, 'latin1');
}

export function digestOfFile(path: string): string {
  return digestOfText(bytesOf(path));
}
