import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { applyPlan } from '../gitops/publish/apply-plan';
import { readDestination } from '../gitops/publish/destination';
import { ADOPT } from '../gitops/publish/findings';
import { UNKNOWN_URL } from '../gitops/publish/git';
import { lockFolder } from '../gitops/publish/lock';
import { Plan, planPublication } from '../gitops/publish/plan';
import { ALLOW_REMOVAL } from '../gitops/publish/refusals';
import { SyncObjects, syncObjectsOf, SyncOptions, writeSyncFile } from '../gitops/publish/sync-file';
import { TOOLS } from '../gitops/tools';
import { labelFrom } from '../gitops/tools/names';
import type { Tool } from '../gitops/tools/tool';
import { yamlText } from '../gitops/yaml-text';
import { STANDARD_INPUT } from '../input/read-text';
import { Annotation, LOCAL_CLUSTER } from '../model/objects/annotations';
import { InputError, messageOf } from '../model/support/errors';
import { annotationOf, labelOf } from '../model/objects/manifest';
import { counted, printable, quote } from '../model/support/text';
import { formatFinding } from '../report/text';
import { hasErrors } from '../review/analysis';
import { ExitCode, Invocation } from './command';
import { configOption, ConfigOptions, describeConfig, readWhole, settingsOf, strictOption } from './options';

interface Options extends ConfigOptions, SyncOptions {
  readonly for?: Tool['name'];
  readonly split?: boolean;
  readonly check?: boolean;
  readonly allowRemoval?: boolean;
  readonly dropExpired?: boolean;
  readonly adopt?: boolean;
  readonly name?: string;
}

export function define(command: Command, invocation: Invocation): void {
  command
    .description('update a GitOps folder from synthesized output, or leave it untouched')
    .argument('<source>', 'the output of synthesis: a file, a folder, or - for standard input')
    .argument('<dest>', 'the GitOps folder, which remembers --for, --split and --name')
    .addOption(
      new Option('--for <tool>', 'lay the folder out for this tool, and print the objects that make it sync').choices(
        Object.keys(TOOLS),
      ),
    )
    .option('--split', 'write one folder for each destination cluster')
    .option('--check', 'write nothing, and exit with 1 if the folder or the sync file is out of date')
    .option(
      ALLOW_REMOVAL,
      'allow removing a project, a namespace, a whole cluster, a large share of the objects, or access that the tool will leave in place',
    )
    .option(ADOPT, 'on a first publication, take the objects to be in the clusters already')
    .option(
      '--drop-expired',
      'leave out expired grants; with the GitOps folder as the source, also clear retired objects',
    )
    .option('--sync-file <file>', "save the tool's objects there on success, instead of printing them")
    .option('--name <prefix>', "the start of their names (default: from the folder's path)", parseName)
    .option('--repo <url>', "their Git repository (default: the remote 'origin')")
    .option('--branch <name>', "their branch (default: that remote's default branch, or else main)")
    .addOption(configOption())
    .addOption(strictOption())
    .action((source: string, dest: string, options: Options) => {
      invocation.exitCode = publish(source, dest, options, invocation);
    });
}

function parseName(name: string): string {
  if (labelFrom(name, 30) === name) return name;
  throw new InvalidArgumentError('Use at most 30 lower-case letters and digits, with single hyphens between them.');
}

/** The real path, of which the end need not exist yet. */
function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPathOf(dirname(resolve(path))), basename(path));
}

function isWithin(path: string, folder: string): boolean {
  return (realPathOf(path) + sep).startsWith(realPathOf(folder) + sep);
}

/** The folder need not exist yet, but no file may stand where it or a parent belongs. */
function requireFolder(path: string): void {
  if (!existsSync(path) && dirname(path) !== path) requireFolder(dirname(path));
  else if (!statSync(path).isDirectory()) throw new InputError(`${quote(path)} is not a folder`);
}

function checkPaths(source: string, dest: string, isInPlace: boolean, { syncFile }: Options): void {
  requireFolder(dest);
  if (source !== STANDARD_INPUT && !isInPlace && (isWithin(source, dest) || isWithin(dest, source)))
    throw new InputError('the source and the GitOps folder overlap; synthesize into a scratch folder outside it');
  if (syncFile === undefined) return;
  requireFolder(dirname(syncFile));
  if (isWithin(syncFile, dest) || isWithin(syncFile, source))
    throw new InputError('--sync-file must be outside the source and the GitOps folder');
  if (existsSync(syncFile) && !statSync(syncFile).isFile()) throw new InputError(`${quote(syncFile)} is not a file`);
}

function writingTo<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw new InputError(`cannot write to ${path}: ${messageOf(error)}`);
  }
}

function publish(source: string, dest: string, options: Options, invocation: Invocation): ExitCode {
  const { out, err } = invocation;
  const isInPlace = Boolean(options.dropExpired) && realPathOf(source) === realPathOf(dest);
  checkPaths(source, dest, isInPlace, options);
  const settings = settingsOf(options);
  const documents = isInPlace ? undefined : readWhole([source], settings);

  // The lock comes before the folder is read, so that the plan is for what it then holds.
  const lock = options.check ? undefined : writingTo(dest, () => lockFolder(dest));
  if (lock && 'heldBy' in lock) {
    err(
      `error: another publish is running on ${printable(dest)}; try again when it ends. If none is, remove ${printable(lock.heldBy)}`,
    );
    return ExitCode.ERRORS_OR_NO;
  }
  try {
    const destination = readDestination(dest, Boolean(options.split), settings.config);
    const full = planPublication(documents, destination, settings, { ...options, tool: options.for });
    const plan = lock && !isInPlace ? full : { ...full, writes: full.writes.filter(({ isOptional }) => !isOptional) };
    if (options.syncFile !== undefined && !plan.tool.syncObjects) throw new InputError('--sync-file needs --for');
    if (!reportProblems(plan, invocation)) {
      err(`Nothing was published, and ${printable(dest)} is untouched. ${describeConfig(options)}`);
      return ExitCode.ERRORS_OR_NO;
    }

    const sync = syncObjectsOf(plan, dest, options);
    if (lock) applyPlan(dest, lock.staging, plan);
    for (const grant of plan.expiries.dropped)
      err(printable(`Left out ${labelOf(grant)}, which expired on ${annotationOf(grant, Annotation.EXPIRES)}.`));
    for (const notice of plan.notices) err(printable(notice));
    const summary = `${describePlan(plan, printable(dest), !lock)} ${describeConfig(options)}`;
    if (!lock) return reportCheck(plan, sync, summary, options, invocation);
    if (!isInPlace && plan.tool.syncObjects) deliverSyncObjects(plan, sync, summary, options, invocation);
    else out(summary);
    return ExitCode.CLEAN_OR_YES;
  } finally {
    lock?.release();
  }
}

/** Returns whether the plan may go ahead. */
function reportProblems({ findings, warnings, refusals, targets }: Plan, { err }: Invocation): boolean {
  for (const finding of findings)
    if (finding.severity !== 'note' || finding.effect === 'unanalysed') err(formatFinding(finding));
  for (const warning of warnings) err(`warning: ${printable(warning)}`);
  for (const refusal of refusals) err(`error: ${printable(refusal)}`);
  if (findings.some(({ check }) => check === 'grant-expired')) err('To leave out expired grants, pass --drop-expired.');
  if (hasErrors(findings) && targets.some(({ isSplit, clusterId }) => !isSplit && clusterId !== LOCAL_CLUSTER))
    err('If the source is only a part of the output, publish the whole with --split, so that the checks see it all.');
  return refusals.length === 0 && !hasErrors(findings);
}

function reportCheck(
  plan: Plan,
  sync: SyncObjects,
  summary: string,
  { syncFile, dropExpired }: Options,
  { out }: Invocation,
): ExitCode {
  out(summary);
  const isSyncFileStale = syncFile !== undefined && !sync.isSaved;
  if (isSyncFileStale) out(`${printable(syncFile)} is out of date.`);
  const isStale = isSyncFileStale || plan.writes.length + plan.removals.length > 0;
  const holdsExpiredGrant = dropExpired && plan.expiries.stuck.length > 0;
  return isStale || holdsExpiredGrant ? ExitCode.ERRORS_OR_NO : ExitCode.CLEAN_OR_YES;
}

function deliverSyncObjects(
  plan: Plan,
  { objects, isSaved }: SyncObjects,
  summary: string,
  { syncFile }: Options,
  { out, err }: Invocation,
): void {
  const text = yamlText(objects);
  if (text.includes(UNKNOWN_URL)) err(`Git knows no remote 'origin' here, so pass --repo, or replace ${UNKNOWN_URL}.`);
  if (syncFile === undefined) {
    // Standard output is YAML alone. Scripts for release 0.1 look there for the summary of an Argo CD folder.
    err(summary);
    out((plan.tool.name === 'argocd' && !plan.targets[0].isSplit ? `# ${summary}\n` : '') + text.trimEnd());
    return;
  }
  out(summary);
  // A file that holds these objects already keeps its comments.
  if (!isSaved) writingTo(syncFile, () => writeSyncFile(syncFile, objects));
}

function describePlan({ writes, removals, targets }: Plan, dest: string, isCheck: boolean): string {
  const count = targets.reduce((sum, { objects }) => sum + objects.length, 0);
  const objects = counted(count, 'object') + (targets[0]?.isSplit ? ` for ${counted(targets.length, 'cluster')}` : '');
  if (writes.length + removals.length === 0) return `${dest} is up to date with ${objects}.`;
  if (!isCheck)
    return `Published ${objects} to ${dest}: ${counted(writes.length, 'file')} written, ${removals.length} removed.`;
  const lines = [
    ...writes.map(({ path }) => `would write ${path}`),
    ...removals.map((path) => `would remove ${printable(path)}`),
  ];
  return [...lines, `${dest} is out of date.`].join('\n');
}
