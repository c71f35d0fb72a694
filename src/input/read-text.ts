import { isUtf8 } from 'node:buffer';
import { closeSync, constants, openSync, readSync, statSync } from 'node:fs';
import { decode } from 'whatwg-encoding';
import { messageOf } from '../model/support/errors';
import { Limit } from '../model/support/limits';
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

/** @param isPlainFile The caller knows that it is no pipe. */
export function readText(path: string, isPlainFile = false): string {
  return toText(displayName(path), readBytes(path, isPlainFile));
}

/** Decodes as kubectl does: UTF-8, or UTF-16 after a byte-order mark. */
export function toText(file: string, bytes: Uint8Array): string {
  if (bytes.length > Limit.FILE_BYTES) {
    throw new UnreadableError(file, `larger than the limit of ${Limit.FILE_BYTES / 2 ** 20} MiB a file; split it`);
  }
  const text = decode(bytes, 'UTF-8');
  // The decoder writes U+FFFD for bytes that it cannot read, but a valid file may hold that character too.
  const isUtf16 = bytes[0] >= 0xfe && bytes[0] + bytes[1] === 0xfe + 0xff;
  const damage = text.search(isUtf16 || isUtf8(bytes) ? /\0/ : /[\0\ufffd]/);
  if (damage >= 0) {
    const line = text.slice(0, damage).split('\n').length;
    const reason = 'this is binary data, or text in another encoding; save it as UTF-8';
    throw new UnreadableError(file, reason, line, text.replaceAll('\0', ''));
  }
  return text;
}

const PAUSE_MILLISECONDS = 5;

function pause(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MILLISECONDS);
}

const CHUNK = Buffer.allocUnsafe(64 * 1024);

/** Waits while a pipe is empty and its writer is still there. */
function readChunk(descriptor: number): Buffer {
  for (;;) {
    try {
      return Buffer.from(CHUNK.subarray(0, readSync(descriptor, CHUNK)));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      pause();
    }
  }
}

/** A named pipe reads as empty until its writer opens it, and that may never happen. */
function firstChunkOfPipe(descriptor: number): Buffer {
  for (let waited = 0; waited < Limit.PIPE_WAIT_SECONDS * 1000; waited += PAUSE_MILLISECONDS) {
    const chunk = readChunk(descriptor);
    if (chunk.length > 0) return chunk;
    pause();
  }
  throw new Error(`it is a named pipe, and nothing wrote to it within ${Limit.PIPE_WAIT_SECONDS} seconds`);
}

/** Stops just past the limit, since a pipe has no size to ask for. */
function readBytes(path: string, isPlainFile: boolean): Buffer {
  const chunks: Buffer[] = [];
  let descriptor = 0;
  try {
    // The pipes of a shell, such as <(kubectl get …), have their writer from the start.
    const isNamedPipe =
      !isPlainFile && path !== STANDARD_INPUT && !/^\/(dev\/(fd\/|stdin)|proc\/)/.test(path) && statSync(path).isFIFO();
    if (path !== STANDARD_INPUT)
      descriptor = openSync(path, isNamedPipe ? constants.O_RDONLY | constants.O_NONBLOCK : 'r');
    let chunk = isNamedPipe ? firstChunkOfPipe(descriptor) : readChunk(descriptor);
    for (let total = 0; chunk.length > 0 && total <= Limit.FILE_BYTES; chunk = readChunk(descriptor)) {
      chunks.push(chunk);
      total += chunk.length;
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw fileSystemError(path, error);
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}
