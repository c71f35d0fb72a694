import { isAbsolute, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unique } from '../model/collections';
import type { Finding } from '../model/finding';
import type { JsonObject } from '../model/json';
import { printable } from '../model/text';
import { BUILT_IN_CHECKS, CHECKS_REPORTED_ELSEWHERE } from '../review/checks';
import { describeFinding } from './text';

/** A workflow command that GitHub Actions shows beside the line. */
export function toGithubAnnotation(finding: Finding): string {
  const { severity, file, line, check } = finding;
  const escaped = (text: string, special: RegExp): string => printable(text).replace(special, encodeURIComponent);
  const properties = Object.entries({ file, line, title: check })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${escaped(String(value), /[%:,]/g)}`);
  return `::${severity === 'note' ? 'notice' : severity} ${properties.join(',')}::${escaped(describeFinding(finding), /%/g)}`;
}

/** A SARIF 2.1.0 log. */
export function toSarif(findings: readonly Finding[]): JsonObject {
  const checks = new Map([...BUILT_IN_CHECKS, ...CHECKS_REPORTED_ELSEWHERE].map((check) => [check.id, check]));
  const rules = unique(findings.map(({ check }) => check)).map((id) => ({
    id,
    shortDescription: { text: checks.get(id)?.summary },
    help: { text: checks.get(id)?.remedy },
  }));
  const uriOf = (file: string): string =>
    isAbsolute(file) ? pathToFileURL(file).href : file.split(sep).map(encodeURIComponent).join('/');
  const results = findings.map((finding) => {
    const { check, severity, file, line } = finding;
    return {
      ruleId: check,
      level: severity,
      // In SARIF's plain text, braces mark arguments and brackets mark links.
      message: { text: describeFinding(finding).replace(/[{}]/g, '$&$&').replace(/[[\]]/g, '\\$&') },
      locations:
        file === undefined
          ? []
          : [{ physicalLocation: { artifactLocation: { uri: uriOf(file) }, region: { startLine: line ?? 1 } } }],
    };
  });
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'cdk8s-rbac', version: require('#package').version, rules } }, results }],
  };
}
