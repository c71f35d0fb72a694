import { InputError } from '../model/support/errors';
import { formatPosition } from '../model/objects/manifest';

/** A file that cannot be read or parsed. */
export class UnreadableError extends InputError {
  /** @param text All that the file holds, if that is known. */
  constructor(
    readonly file: string,
    readonly reason: string,
    readonly line?: number,
    readonly text?: string,
  ) {
    super(`${formatPosition({ file, line })}: ${reason}`);
  }
}
