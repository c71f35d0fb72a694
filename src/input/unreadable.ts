import { InputError } from '../model/errors';
import { formatPosition } from '../model/manifest';

/** A file that cannot be read or parsed. */
export class UnreadableError extends InputError {
  constructor(
    readonly file: string,
    readonly reason: string,
    readonly line?: number,
  ) {
    super(`${formatPosition({ file, line })}: ${reason}`);
  }
}
