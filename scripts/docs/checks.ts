import { severityOf } from '../../src/model/findings/check';
import { compareText, groupBy } from '../../src/model/support/collections';
import { BUILT_IN_CHECKS, CHECKS_REPORTED_ELSEWHERE } from '../../src/review/checks';
import { table, writePage } from './markdown';

const SECTIONS: readonly (readonly [string, RegExp])[] = [
  ['Kubernetes rules and roles', /^(rule|kubernetes)-/],
  ['Rancher', /^rancher-/],
  ['Crossplane', /^crossplane-/],
  ['Azure', /^azure-/],
  ['Dynamic schemas', /^(schema|machine-config)-/],
  ['Guardrails and expiry', /^(guardrail|grant)-/],
  ['Risks', /^risk-/],
  ['General', /./],
];

export function writeChecksPage(): void {
  const checks = [...BUILT_IN_CHECKS, ...CHECKS_REPORTED_ELSEWHERE].sort((left, right) =>
    compareText(left.id, right.id),
  );
  const bySection = groupBy(checks, ({ id }) => SECTIONS.find(([, pattern]) => pattern.test(id)));
  writePage('checks', [
    '# Checks',
    `There are ${checks.length}. [Validation](validation.md) explains effects and severities. The severity given is the usual one.`,
    ...SECTIONS.flatMap((section) => [
      `## ${section[0]}`,
      table(
        ['Id', 'Effect', 'Severity', 'Finds', 'Remedy'],
        (bySection.get(section) ?? []).map((check) => [
          `\`${check.id}\``,
          check.effect,
          severityOf(check),
          check.summary,
          check.remedy,
        ]),
      ),
    ]),
  ]);
}
