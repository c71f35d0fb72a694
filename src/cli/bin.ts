#!/usr/bin/env node
import { runCli } from './program';

// A reader such as `head` may close the pipe early, which is no failure of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  process.stderr.write(`cdk8s-rbac: cannot write the output: ${error.message}\n`);
  process.exitCode = 2;
});

process.exitCode = runCli(process.argv.slice(2), {
  out: (text) => process.stdout.write(`${text}\n`),
  err: (text) => process.stderr.write(`${text}\n`),
  hasColour: Boolean(process.stdout.isTTY) && !process.env.NO_COLOR,
});
