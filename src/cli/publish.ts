import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { Command, Option } from 'commander';
import { applyPlan } from '../gitops/publish/apply-plan';
import { fluxKustomizations } from '../gitops/publish/flux';
import type { Tool } from '../gitops/publish/layout';
import { Plan, planPublication } from '../gitops/publish/plan';
import { readPublishedFolder } from '../gitops/publish/published-folder';
import { ALLOW_REMOVAL } from '../gitops/publish/refusals';
import { STANDARD_INPUT } from '../input/read-text';
import { InputError } from '../model/errors';
import { counted, printable } from '../model/text';
import { formatFinding } from '../report/text';
import { hasErrors } from '../review/analysis';
import { ExitCode, Invocation } from './command';
import { configOption, ConfigOptions, describeConfig, readWhole, settingsOf, strictOption } from './options';

interface Options extends ConfigOptions {
  readonly for?: Tool;
  readonly check?: boolean;
  readonly allowRemoval?: boolean;
}

export function define(command: Command, invocation: Invocation): void {
  command
    .description('update a GitOps folder from synthesized output, or leave it untouched')
    .argument('<source>', 'the output of synthesis: a file, a folder, or - for standard input')
    .argument('<dest>', 'the GitOps folder')
    .addOption(
      new Option(
        '--for <tool>',
        'add sync waves, or write stage folders and print the Kustomizations that chain them',
      ).choices(['argocd', 'flux']),
    )
    .option('--check', 'write nothing, and exit with 1 if the folder is out of date')
    .option(ALLOW_REMOVAL, 'allow removing a project, or a large share of the objects')
    .addOption(configOption())
    .addOption(strictOption())
    .action((source: string, dest: string, options: Options) => {
      invocation.exitCode = publish(source, dest, options, invocation);
    });
}

/** The real path, of which the end need not exist yet. */
function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPathOf(dirname(resolve(path))), basename(path));
}

function publish(source: string, dest: string, options: Options, { out, err }: Invocation): ExitCode {
  const [from, to] = [source, dest].map((path) => realPathOf(path) + sep);
  if (source !== STANDARD_INPUT && (from.startsWith(to) || to.startsWith(from))) {
    throw new InputError('the source and the GitOps folder overlap; synthesize into a scratch folder outside it');
  }
  const settings = settingsOf(options);
  const plan = planPublication(readWhole([source], settings.existingFiles), readPublishedFolder(dest), settings, {
    tool: options.for,
    allowRemoval: options.allowRemoval,
  });
  for (const finding of plan.findings)
    if (finding.severity !== 'note' || finding.effect === 'unanalysed') err(formatFinding(finding));
  for (const warning of plan.warnings) err(`warning: ${printable(warning)}`);
  for (const refusal of plan.refusals) err(`error: ${printable(refusal)}`);
  if (plan.refusals.length > 0 || hasErrors(plan.findings)) {
    err(`Nothing was published, and ${printable(dest)} is untouched. ${describeConfig(options)}`);
    return ExitCode.ERRORS_OR_NO;
  }

  const isCurrent = plan.writes.length + plan.removals.length === 0;
  if (!options.check) applyPlan(dest, plan);
  const summary = `${describePlan(plan, printable(dest), Boolean(options.check))} ${describeConfig(options)}`;
  if (options.for === 'flux' && !options.check) {
    // Standard output is then YAML alone, ready to be saved.
    err(summary);
    out(fluxKustomizations(dest).trimEnd());
  } else {
    out(summary);
  }
  return options.check && !isCurrent ? ExitCode.ERRORS_OR_NO : ExitCode.CLEAN_OR_YES;
}

function describePlan({ writes, removals, objectCount }: Plan, dest: string, isCheck: boolean): string {
  const objects = counted(objectCount, 'object');
  if (writes.length + removals.length === 0) return `${dest} is up to date with ${objects}.`;
  if (!isCheck)
    return `Published ${objects} to ${dest}: ${counted(writes.length, 'file')} written, ${removals.length} removed.`;
  const lines = [
    ...writes.map(({ path }) => `would write ${path}`),
    ...removals.map((path) => `would remove ${printable(path)}`),
  ];
  return [...lines, `${dest} is out of date.`].join('\n');
}
