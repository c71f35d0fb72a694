import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import type { Imported } from '../importer';
import { configFileOf } from '../input/read-config';
import { groupBy } from '../model/support/collections';
import { InputError, messageOf } from '../model/support/errors';
import { labelOf, mention } from '../model/objects/manifest';
import { abridged, counted, printable } from '../model/support/text';
import { openEstate } from '../platforms/open-estate';
import { formatFinding } from '../report/text';
import type { Invocation } from './command';
import { withClustersOfExports } from './live-exports';
import { configOption, ConfigOptions, readWhole, settingsOf } from './options';

interface Options extends ConfigOptions {
  readonly out: string;
  readonly force?: boolean;
}

export function define(command: Command, invocation: Invocation): void {
  command
    .description('turn manifests or cluster exports into a TypeScript app that emits the same objects')
    .argument('<path...>', 'files, folders, or - for standard input')
    .requiredOption('--out <file>', 'the file to write, or - for standard output')
    .option('--force', 'overwrite the file if it exists')
    .addOption(configOption())
    .action((paths: string[], options: Options) => {
      const { out, force } = options;
      if (out !== '-' && !force && existsSync(out))
        throw new InputError(`${printable(out)} exists; choose another --out, or pass --force`);
      // A path that is named counts as input even if the config lists it as existing.
      const settings = { ...settingsOf(options), existingFiles: new Set<string>() };
      const estate = openEstate(
        withClustersOfExports(readWhole(paths, settings), settings.config, invocation),
        settings,
      );
      // It loads cdk8s, which no other command needs.
      const { importApp }: typeof import('../importer') = require('../importer');
      const imported = importApp(estate, configFileOf(options));
      if (out === '-') invocation.out(imported.text.trimEnd());
      else save(out, imported.text);
      for (const line of summaryOf(imported)) invocation.err(printable(line));
    });
}

/** Through a temporary file, so that a full disk cannot ruin the one that is overwritten. */
function save(file: string, text: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.${process.pid}.tmp`, text);
    renameSync(`${file}.${process.pid}.tmp`, file);
  } catch (error) {
    throw new InputError(printable(`cannot write ${file}: ${messageOf(error)}`));
  }
}

function summaryOf({ constructs, raw, leftOut, trimmed, elsewhere, preparations, errors }: Imported): string[] {
  return [
    ...[...raw].map(([manifest, reason]) => `note: ${mention(manifest)} is kept as a raw object: ${reason}`),
    ...[...groupBy(leftOut, ([, reason]) => reason)].map(
      ([reason, objects]) => `note: left out as ${reason}: ${abridged(objects.map(([manifest]) => labelOf(manifest)))}`,
    ),
    ...trimmed.map(
      (manifest) =>
        `note: ${mention(manifest)} is written with only the fields that bear on access, as the others may be secret`,
    ),
    ...preparations.map((step) => `note: ${step}`),
    ...elsewhere.map((role) => `warning: ${role} is not in the input, so the app declares that it exists elsewhere`),
    ...errors.map(({ file, line, construct, ...finding }) => formatFinding(finding)),
    ...(errors.length > 0
      ? [
          "warning: the app will not synthesize until these errors are fixed; if the objects are live, list their export under 'existing'",
        ]
      : []),
    `Imported ${counted(constructs + raw.size, 'object')}: ${constructs} as constructs, ${raw.size} raw.`,
  ];
}
