/** A fault in what the user gave us. The CLI prints its message alone, with no stack trace. */
export class InputError extends Error {}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}
