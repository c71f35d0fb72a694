import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pathFrom, repositoryOf } from '../input/repository';
import { memoized, unique } from '../model/support/collections';
import type { Finding } from '../model/findings/finding';
import type { JsonObject } from '../model/support/json';
import { counted, printable } from '../model/support/text';
import { SEVERITIES } from '../review/analysis';
import { BUILT_IN_CHECKS, CHECKS_REPORTED_ELSEWHERE } from '../review/checks';
import { sourceLinesOf } from './source-lines';
import { describeFinding } from './text';

/**
 * GitHub takes a path from the top of the repository, whatever the working folder is, and follows no symbolic link.
 * A file outside the repository gets its absolute path.
 */
function pathForGithub(file: string): string {
  const top = repositoryOf('.') ?? '.';
  const candidates = existsSync(file) ? [realpathSync(file), file] : [file];
  const inside = candidates.map((each) => pathFrom(top, each) || '.').find((path) => path.split('/')[0] !== '..');
  return inside ?? resolve(file);
}

function uriOf(file: string): string {
  const path = pathForGithub(file);
  return isAbsolute(path) ? pathToFileURL(path).href : path.split('/').map(encodeURIComponent).join('/');
}

/** A workflow command that GitHub Actions shows beside the line. */
export function toGithubAnnotation(finding: Finding): string {
  const { severity, file, line, check } = finding;
  const escaped = (text: string, special: RegExp): string => printable(text).replace(special, encodeURIComponent);
  const properties = Object.entries({ file: file && pathForGithub(file), line, title: check })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${escaped(String(value), /[%:,]/g)}`);
  return `::${severity === 'note' ? 'notice' : severity} ${properties.join(',')}::${escaped(describeFinding(finding), /%/g)}`;
}

/** GitHub refuses a run with more results. */
const MOST_RESULTS = 25_000;

/** Where there are too many findings, notes are left out before warnings, and warnings before errors. */
function mostSevere(findings: readonly Finding[]): readonly Finding[] {
  if (findings.length <= MOST_RESULTS) return findings;
  return SEVERITIES.flatMap((each) => findings.filter(({ severity }) => severity === each)).slice(0, MOST_RESULTS);
}

/** A SARIF 2.1.0 log, as GitHub's "SARIF support for code scanning" wants it. */
export function toSarif(findings: readonly Finding[], fallbackFile = '.'): JsonObject {
  const checks = new Map([...BUILT_IN_CHECKS, ...CHECKS_REPORTED_ELSEWHERE].map((check) => [check.id, check]));
  const rules = unique(findings.map(({ check }) => check)).map((id) => {
    const { summary = id, remedy = summary } = checks.get(id) ?? {};
    return {
      id,
      shortDescription: { text: summary },
      fullDescription: { text: `${summary} ${remedy}` },
      help: { text: remedy },
    };
  });
  const sourceOf = memoized((file: string) => ({ uri: uriOf(file), lineAt: sourceLinesOf(file) }));
  const results = mostSevere(findings).map((finding) => {
    // One result without a location fails the whole upload.
    const { check, severity, file = fallbackFile, line = 1 } = finding;
    const { uri, lineAt } = sourceOf(file);
    const { startColumn, endColumn, fingerprint } = lineAt(line);
    const region = { startLine: line, startColumn, endLine: line, endColumn };
    return {
      ruleId: check,
      level: severity,
      // In SARIF's plain text, braces mark arguments and brackets mark links.
      message: { text: describeFinding(finding).replace(/[{}]/g, '$&$&').replace(/[[\]]/g, '\\$&') },
      locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
      partialFingerprints: { primaryLocationLineHash: fingerprint },
    };
  });
  const leftOut = findings.length - results.length;
  const notice = { level: 'warning', message: { text: `${counted(leftOut, 'further finding')} left out` } };
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'cdk8s-rbac', version: require('#package').version, rules } },
        ...(leftOut > 0 && { invocations: [{ executionSuccessful: true, toolExecutionNotifications: [notice] }] }),
        results,
      },
    ],
  };
}
