#!/usr/bin/env node
import { writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { setFlagsFromString } from 'node:v8';
import { InputError, messageOf } from '../model/support/errors';
import { PROGRESS } from '../model/support/progress';
import { runCli } from './program';
import { ProgressLine } from './progress-line';

// A command runs hundreds of functions, each briefly. Inlining them costs V8 more than it saves: see docs/benchmark.md.
setFlagsFromString('--no-turbo-inlining');
// Left to itself, V8 lets its heap grow to four times what is in use.
setFlagsFromString('--heap-growing-percent=100');

const STANDARD_OUTPUT = 1;
const STANDARD_ERROR = 2;

/** Waits for a slow reader. Node's streams would queue the text instead, and a report can be larger than memory. */
function writeWhole(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

const showsProgress = isatty(STANDARD_ERROR) && process.env.TERM !== 'dumb';
const progress = showsProgress ? new ProgressLine(process.stderr) : undefined;
if (progress) PROGRESS.subscribe((step) => progress.show(String(step)));

function err(text: string): void {
  progress?.clear();
  try {
    writeWhole(STANDARD_ERROR, `${text}\n`);
  } catch {
    // There is nowhere to report a closed standard error, and the exit code still tells the result.
  }
}

function out(text: string): void {
  progress?.clear();
  try {
    writeWhole(STANDARD_OUTPUT, `${text}\n`);
  } catch (error) {
    // A reader such as `head` may close the pipe early, which is no failure of ours.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE')
      throw new InputError(`cannot write the output: ${messageOf(error)}`);
  }
}

process.exitCode = runCli(process.argv.slice(2), {
  out,
  err,
  hasColour: isatty(STANDARD_OUTPUT) && !process.env.NO_COLOR,
});
progress?.clear();
