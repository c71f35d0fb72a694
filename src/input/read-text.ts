import { closeSync, openSync, readSync } from 'node:fs';
import { decode } from 'whatwg-encoding';
import { messageOf } from '../model/errors';
import { Limit } from '../model/limits';
import { UnreadableError } from './unreadable';

export const STANDARD_INPUT = '-';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EISDIR: 'it is a folder, not a file',
  ELOOP: 'symbolic links form a loop',
};

export function displayName(path: string): string {
  return path === STANDARD_INPUT ? '<stdin>' : path;
}

export function fileSystemError(path: string, error: unknown): UnreadableError {
  const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
  return new UnreadableError(displayName(path), reason);
}

export function readText(path: string): string {
  return toText(displayName(path), readBytes(path));
}

/** Decodes as kubectl does: UTF-8, or UTF-16 after a byte-order mark. */
export function toText(file: string, bytes: Uint8Array): string {
  if (bytes.length > Limit.FILE_BYTES) {
    throw new UnreadableError(file, `larger than the limit of ${Limit.FILE_BYTES / 2 ** 20} MiB a file; split it`);
  }
  const text = decode(bytes, 'UTF-8');
  const damage = text.search(/[\0\ufffd]/);
  if (damage >= 0) {
    const line = text.slice(0, damage).split('\n').length;
    throw new UnreadableError(file, 'this is binary data, or text in another encoding; save it as UTF-8', line);
  }
  return text;
}

/** Stops just past the limit, since a pipe has no size to ask for. */
function readBytes(path: string): Buffer {
  const chunks: Buffer[] = [];
  let descriptor = 0;
  try {
    if (path !== STANDARD_INPUT) descriptor = openSync(path, 'r');
    for (let total = 0; total <= Limit.FILE_BYTES;) {
      const chunk = Buffer.allocUnsafe(64 * 1024);
      const size = readSync(descriptor, chunk);
      if (size === 0) break;
      chunks.push(chunk.subarray(0, size));
      total += size;
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw fileSystemError(path, error);
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}
