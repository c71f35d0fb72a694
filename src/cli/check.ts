import { Command, Option } from 'commander';
import { readDelivered } from '../delivery/read-input';
import { configFileOf } from '../input/read-config';
import type { InputGap } from '../model/access/gap';
import { generalFinding } from '../model/findings/check';
import type { Finding, Severity } from '../model/findings/finding';
import { positionOf } from '../model/objects/manifest';
import type { JsonObject } from '../model/support/json';
import { counted, printable } from '../model/support/text';
import { hasChecks } from '../platforms/common/written-objects';
import { openEstate } from '../platforms/open-estate';
import { toGithubAnnotation, toSarif } from '../report/ci-formats';
import { formatAlike, formatFinding, formatJson, formatTotals, groupedByCause } from '../report/text';
import { analyse, hasErrors, Reported, SEVERITIES } from '../review/analysis';
import { UNREADABLE_INPUT } from '../review/checks';
import { gapSummary, notableGaps } from '../review/gaps';
import { ExitCode, Invocation } from './command';
import { configOption, ConfigOptions, describeConfig, formatOption, settingsOf, strictOption } from './options';

interface Options extends ConfigOptions {
  readonly format: 'text' | 'json' | 'sarif' | 'github';
  readonly severity: Severity;
  readonly group?: boolean;
}

export function define(command: Command, invocation: Invocation): void {
  command
    .description('run every check on manifests')
    .argument('<path...>', 'files, folders, or - for standard input')
    .addOption(formatOption('text', 'json', 'sarif', 'github'))
    .addOption(
      new Option('--severity <severity>', 'show only findings of this severity or worse')
        .choices(SEVERITIES)
        .default('note'),
    )
    .option('--group', 'in text, show the findings of one cause once, with the other objects that have it')
    .addOption(configOption())
    .addOption(strictOption())
    .action((paths: string[], options: Options) => {
      invocation.exitCode = check(paths, options, invocation);
    });
}

function check(paths: readonly string[], options: Options, { out, err, hasColour }: Invocation): ExitCode {
  const settings = settingsOf(options);
  const input = readDelivered(paths, settings);
  const { estate, acknowledged, reported } = analyse(openEstate(input.documents, settings));
  const isShown = ({ severity }: Finding): boolean =>
    SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(options.severity);
  const shown = reported.filter(({ finding }) => isShown(finding));
  const unreadable = input.unreadable.map(({ file, line, reason }) => ({
    ...generalFinding(UNREADABLE_INPUT, reason),
    file,
    line,
  }));
  const all = [...unreadable, ...reported.map(({ finding }) => finding)];
  const findings = all.filter(isShown);

  for (const finding of unreadable) err(formatFinding(finding));
  if (options.format === 'json') {
    out(formatJson({ findings, acknowledged, gaps: notableGaps(estate).map(gapToJson) }));
  } else if (options.format === 'sarif') {
    out(formatJson(toSarif(findings, configFileOf(options) ?? input.documents[0]?.file ?? paths[0])));
  } else {
    const accepted = acknowledged.length > 0 ? `, ${acknowledged.length} acknowledged` : '';
    const checked = counted(
      estate.manifests.filter((each) => each.isManaged && !each.origin && hasChecks(each)).length,
      'object',
    );
    const built = input.builtCount > 0 ? ` Ran kustomize on ${counted(input.builtCount, 'folder')}.` : '';
    const summary = `Checked ${checked}: ${formatTotals(all)}${accepted}.${built} ${describeConfig(options)}`;
    const lines =
      options.format === 'github'
        ? findings.map(toGithubAnnotation)
        : textLines(shown, options.group).map((alike) => formatAlike(alike, hasColour));
    const gaps = options.severity === 'note' ? gapSummary(estate) : undefined;
    out([...lines, ...(gaps ? [printable(gaps)] : []), summary].join('\n'));
  }
  if (unreadable.length > 0) return ExitCode.WRONG_CALL_OR_INPUT;
  return hasErrors(findings) ? ExitCode.ERRORS_OR_NO : ExitCode.CLEAN_OR_YES;
}

/** The findings of each line. A note about a gap has none, since one line sums all gaps up. */
function textLines(reported: readonly Reported[], isGrouped = false): Finding[][] {
  const shown = reported.filter(({ key, finding }) => !key?.isGap || finding.effect !== 'unanalysed');
  if (isGrouped) return groupedByCause(shown);
  const aboutGaps = shown.filter(({ key }) => key?.isGap);
  return [...groupedByCause(aboutGaps), ...shown.filter(({ key }) => !key?.isGap).map(({ finding }) => [finding])];
}

function gapToJson({ cause, text, manifest, grantsThrough, inertEntry }: InputGap): JsonObject {
  return { cause, message: text, grants: grantsThrough !== undefined, ...positionOf(manifest), inert: inertEntry };
}
