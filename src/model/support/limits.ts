/** Input past these is refused. Each is far above real use, and docs/config.md states them. */
export const Limit = {
  FILE_BYTES: 64 * 1024 * 1024,
  /** How long a named pipe may be without a writer. A writer that has opened it may take any time. */
  PIPE_WAIT_SECONDS: 5,
  NESTING: 200,
  /** Values that aliases may add to one file. A long string counts once for every 100 characters. */
  ALIASED_VALUES: 1_000_000,
  /** The templates and rules that all bound templates inherit, added up. Long chains make it grow with the square. */
  INHERITED: 2_000_000,
} as const;
