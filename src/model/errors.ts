/** A fault in what the user gave us. The CLI prints its message alone, with no stack trace. */
export class InputError extends Error {
  readonly isInputError = true;
}

/** The CLI's bundle holds a second copy of the class, so `instanceof` would miss some. */
export function isInputError(error: unknown): boolean {
  return error instanceof Error && 'isInputError' in error;
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}
