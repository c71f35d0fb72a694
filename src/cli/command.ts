import type { Command } from 'commander';

export enum ExitCode {
  CLEAN_OR_YES = 0,
  ERRORS_OR_NO = 1,
  WRONG_CALL_OR_INPUT = 2,
  UNKNOWN = 3,
}

/** Where a command writes. Each call is one or more whole lines. */
export interface Terminal {
  /** Results. */
  out(text: string): void;
  /** Everything else. */
  err(text: string): void;
  readonly hasColour: boolean;
}

/** One run of the CLI. A command's action sets the exit code. */
export interface Invocation extends Terminal {
  exitCode: ExitCode;
}

/** What each command's file exports. */
export interface CommandModule {
  define(command: Command, invocation: Invocation): void;
}
