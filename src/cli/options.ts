import { Option } from 'commander';
import { readDelivered } from '../delivery/read-input';
import { CONFIG_FILE, configFilesIn, ConfigOptions, LoadedSettings, readInput, settingsOf } from '../input/read-config';
import { Input, readManifests } from '../input/read-manifests';
import { UnreadableError } from '../input/unreadable';
import { InputError } from '../model/support/errors';
import { Estate } from '../model/objects/estate';
import type { Document } from '../model/objects/manifest';
import { printable } from '../model/support/text';
import { KINDS } from '../platforms';
import { mayHoldAccess } from '../platforms/common/broken-files';
import { openEstate } from '../platforms/open-estate';

export { type ConfigOptions, settingsOf };

export function configOption(): Option {
  return new Option('--config <file>', `the config to use (default: ${CONFIG_FILE} in the working folder, if present)`);
}

export function strictOption(): Option {
  return new Option('--strict', 'count warnings as errors');
}

export function formatOption(...formats: string[]): Option {
  return new Option('--format <format>', 'the form of the output').choices(formats).default(formats[0]);
}

/** Adds one value of a flag that repeats. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function filesOption(): Option {
  return new Option('-f, --filename <path>', 'a file, a folder, or - for standard input; may repeat').argParser(
    repeated,
  );
}

/** The line of text output that says which config was used. */
export function describeConfig(options: ConfigOptions): string {
  const [used = 'none', ignored] = options.config === undefined ? configFilesIn('.') : [options.config];
  return `Config: ${printable(used)}${ignored ? ` (${ignored} is not read; merge the two files)` : ''}`;
}

/** For commands whose answer could be wrong if any file were left out. */
export function readWhole(
  paths: readonly string[],
  except: ReadonlySet<string> | LoadedSettings = new Set(),
): readonly Document[] {
  const { documents, unreadable } = 'config' in except ? readInput(paths, except) : readManifests(paths, except);
  refuseUnreadable(unreadable);
  return documents;
}

export function refuseUnreadable(unreadable: readonly UnreadableError[]): void {
  if (unreadable.length > 0) throw new InputError(unreadable.map(({ message }) => printable(message)).join('\n'));
}

/** Whether an answer could depend on a file that cannot be read. Where nothing else was read, it is the input. */
export function blocksAnswers({ text }: UnreadableError, { documents }: Pick<Input, 'documents'>): boolean {
  return text === undefined || documents.every(({ gap }) => gap) || mayHoldAccess(text, KINDS);
}

/** @param warn Given this, a broken file that names none of our kinds is left out, with a warning. */
export function readWholeEstate(
  paths: readonly string[],
  settings: LoadedSettings,
  warn?: (text: string) => void,
): Estate {
  const input = readDelivered(paths, settings);
  refuseUnreadable(input.unreadable.filter((error) => !warn || blocksAnswers(error, input)));
  for (const { message } of input.unreadable)
    warn?.(`warning: left out, as it names no kind of access object: ${printable(message)}`);
  return openEstate(input.documents, settings);
}
