import { Command, CommanderError } from 'commander';
import { InputError, messageOf } from '../model/support/errors';
import { own } from '../model/support/json';
import { quote } from '../model/support/text';
import { CommandModule, ExitCode, Invocation, Terminal } from './command';

/** Only the command that is called gets loaded. */
const COMMANDS: Readonly<Record<string, () => CommandModule>> = {
  check: () => require('./check'),
  explain: () => require('./explain'),
  'can-i': () => require('./can-i'),
  'who-can': () => require('./who-can'),
  diff: () => require('./diff'),
  report: () => require('./report'),
  drift: () => require('./drift'),
  record: () => require('./record'),
  publish: () => require('./publish'),
  init: () => require('./init'),
  import: () => require('./import'),
  schema: () => require('./schema'),
};

function enterFolder(folder: string | undefined): void {
  try {
    if (folder !== undefined) process.chdir(folder);
  } catch (error) {
    throw new InputError(`cannot work in that folder: ${messageOf(error)}`);
  }
}

/** Commander keeps only the last value of a flag, unless the flag collects them in a list. */
function refuseRepeatedFlags(command: Command): void {
  for (const option of command.options.filter(({ required }) => required)) {
    let first: string | undefined;
    command.on(`option:${option.name()}`, (value: string) => {
      if (Array.isArray(command.getOptionValue(option.attributeName())) || (first ??= value) === value) return;
      throw new InputError(
        `${option.long} is given as ${quote(first)} and as ${quote(value)}; give one, or run the command for each`,
      );
    });
  }
  command.commands.forEach(refuseRepeatedFlags);
}

/** @param only The one command to define, if it exists. Otherwise all are. */
export function defineProgram(invocation: Invocation, only = ''): Command {
  const program = new Command('cdk8s-rbac')
    .description('Check and review Rancher, Azure and Kubernetes access control, offline, from manifests.')
    .version(require('#package').version)
    .option('-C <dir>', 'work in this folder, as if started there')
    .hook('preAction', (command) => enterFolder(command.opts().C))
    .exitOverride()
    .configureOutput({
      writeOut: (text) => invocation.out(text.trimEnd()),
      writeErr: (text) => invocation.err(text.trimEnd()),
    });
  for (const name of own(COMMANDS, only) ? [only] : Object.keys(COMMANDS)) {
    COMMANDS[name]().define(program.command(name), invocation);
  }
  refuseRepeatedFlags(program);
  return program;
}

export function runCli(args: readonly string[], terminal: Terminal): ExitCode {
  const invocation: Invocation = { ...terminal, exitCode: ExitCode.CLEAN_OR_YES };
  try {
    defineProgram(invocation, args[args[0] === '-C' ? 2 : 0]).parse(args, { from: 'user' });
    return invocation.exitCode;
  } catch (error) {
    if (error instanceof CommanderError)
      return error.exitCode === 0 ? ExitCode.CLEAN_OR_YES : ExitCode.WRONG_CALL_OR_INPUT;
    terminal.err(`${error instanceof InputError ? 'error' : 'internal error'}: ${messageOf(error)}`);
    return ExitCode.WRONG_CALL_OR_INPUT;
  }
}
