import { groupBy, unique, uniqueBy } from '../../model/support/collections';
import { Estate } from '../../model/objects/estate';
import { parseExpiry } from '../../model/objects/expiry';
import type { Finding } from '../../model/findings/finding';
import { formatPosition, labelOf, mention, positionOf } from '../../model/objects/manifest';
import { counted } from '../../model/support/text';
import { tableOf } from '../../platforms/access-table';
import { clusterChoices, scopeChoices } from '../../platforms';
import { describeSubject } from '../../platforms/common/subjects';
import { acknowledgementsIn } from '../../review/acknowledgements';
import { Analysis, Findings } from '../../review/analysis';
import { BUILT_IN_CHECKS } from '../../review/checks';
import { coveredRows } from '../../review/covered-grants';
import { notableGaps } from '../../review/gaps';
import { PASSED_OVER } from '../../review/passed-over';
import { unusedRoles } from '../../review/unused-roles';
import { unknownsOf } from '../matrix';
import { roleGraphOf } from '../role-graph';
import { BINDING_COLUMNS, bindingCells, roleLink, subjectLink } from './cells';
import type { Overview } from './overview-view';
import { mostDangerousTable } from './risks-view';
import { knownSubjects } from './subject-views';
import type { Cell, Table } from './view';

export interface ReportInput {
  /** As the user named them. */
  readonly paths: readonly string[];
  /** What the command said while it read them, such as that a file was left out. */
  readonly warnings: readonly string[];
}

export function overviewOf(estate: Estate, { paths, warnings }: ReportInput): Overview {
  const analysis = partialAnalysis(estate);
  const passedOver = analysis.findings;
  const incomplete =
    'Some of the input could not be read as access, and answers leave it out. See "Not analysed" in the overview.';
  return {
    warnings: passedOver.length + notableGaps(estate).length > 0 ? [...warnings, incomplete] : warnings,
    first: [
      coverageTable(estate, paths),
      mostDangerousTable(estate),
      notAnalysedTable(estate, passedOver),
      acknowledgedTable(analysis),
    ],
    expiring: expiringGrants(estate),
    last: [unusedTable(estate), coveredTable(estate)],
  };
}

/** Runs only the checks whose findings the overview shows. */
function partialAnalysis(estate: Estate): Analysis {
  const wanted = new Set([...PASSED_OVER, ...acknowledgementsIn(estate).map(({ check }) => check)]);
  const findings = new Findings(estate);
  for (const check of BUILT_IN_CHECKS) if (wanted.has(check.id)) findings.run(check);
  return findings.toAnalysis(({ check }) => PASSED_OVER.includes(check));
}

function coverageTable(estate: Estate, paths: readonly string[]): Table {
  const { rancherVersion, disabledChecks = [] } = estate.config;
  const bindings = unique(tableOf(estate).parts.flatMap(({ rows }) => rows.map(({ binding }) => binding)));
  const given = estate.manifests.filter(({ origin, source }) => !origin && source === 'input');
  const files = unique(given.map(({ document }) => document.file));
  const existingFiles = unique(estate.settings.existing.map(({ file }) => file));
  const clusters = clusterChoices(estate);
  const projects = clusters.flatMap((cluster) => cluster.projects);
  const places = [
    counted(clusters.length, 'cluster'),
    counted(projects.length, 'project'),
    counted(scopeChoices(estate).length, 'Azure scope'),
  ];
  const unmanaged = bindings.filter(({ source }) => source !== 'input').length;
  const rows: Cell[][] = [
    ['Input', `${paths.join(', ')}: ${counted(given.length, 'object')} in ${counted(files.length, 'file')}`],
    ['Config', estate.settings.source.locate('').file ?? 'none'],
    [
      'Also read, as existing',
      existingFiles.length === 0
        ? 'none, so access that was granted outside the input is not shown'
        : `${counted(estate.settings.existing.length, 'object')} in ${counted(existingFiles.length, 'file')}`,
    ],
    [
      'Access',
      [
        { text: counted(knownSubjects(estate).length, 'subject'), to: { view: 'subjects' } },
        { text: counted(roleGraphOf(estate).length, 'role'), to: { view: 'roles' } },
        {
          text: `${counted(bindings.length, 'binding')}${unmanaged > 0 ? `, ${unmanaged} of them not managed here` : ''}`,
          to: { view: 'grants' },
        },
      ],
    ],
    ['Places', places.join(', ')],
  ];
  if (rancherVersion) rows.push(['Rancher release', rancherVersion]);
  if (disabledChecks.length > 0) rows.push(['Checks switched off', disabledChecks]);
  return {
    heading: 'What this report covers',
    note: 'It is made from files, and no live system was asked. It knows who is in a group only where those files say so.',
    columns: ['Item', 'Value'],
    rows,
  };
}

function notAnalysedTable(estate: Estate, passedOver: readonly Finding[]): Table {
  const doubts = tableOf(estate).parts.flatMap(({ domain, rows }) =>
    rows.flatMap((row) => unknownsOf(domain, row).map((reason) => ({ reason, row }))),
  );
  const findings = passedOver.map((finding) => [finding.message, '', `${finding.object} (${formatPosition(finding)})`]);
  const gaps = notableGaps(estate).map(({ reason, manifest }) => [
    reason,
    '',
    manifest.document.gap?.path ?? mention(manifest),
  ]);
  return {
    heading: 'Not analysed',
    note: 'These may give more access than the rest of this report shows.',
    columns: ['Why', 'Subject', 'Object'],
    rows: [
      // A finding says more than the gap of the same object.
      ...uniqueBy([...findings, ...gaps], ([, , object]) => object),
      ...[...groupBy(doubts, ({ reason }) => reason)].map(([reason, affected]) => [
        reason,
        [...groupBy(affected, ({ row }) => `${row.subject.kind} ${row.subject.name}`).values()].map(([{ row }]) =>
          subjectLink(estate, row.subject),
        ),
        unique(affected.map(({ row }) => row.binding)).map(mention),
      ]),
    ],
  };
}

function acknowledgedTable({ acknowledged }: Analysis): Table {
  return {
    heading: 'Acknowledged risks',
    note: 'Findings that the authors have accepted.',
    columns: ['Object', 'Check', 'Finding', 'Reason'],
    rows: acknowledged.map((each) => [
      `${each.object} (${formatPosition(each)})`,
      each.check,
      each.message,
      each.reason,
    ]),
    ifEmpty: 'No finding is acknowledged.',
  };
}

function expiringGrants(estate: Estate): Overview['expiring'] {
  const grants = tableOf(estate).parts.flatMap(({ domain, rows }) =>
    rows
      .filter(({ expires }) => expires !== undefined)
      .map((row) => ({
        end: parseExpiry(row.expires ?? ''),
        cells: [
          subjectLink(estate, row.subject),
          roleLink(estate, row.role.label),
          domain.describePlace(estate, row.target),
          ...bindingCells(row),
        ],
      })),
  );
  return {
    columns: ['Subject', 'Role', 'Place', ...BINDING_COLUMNS],
    grants: grants.sort((left, right) => (left.end ?? 0) - (right.end ?? 0)),
  };
}

function unusedTable(estate: Estate): Table {
  return {
    heading: 'Unused roles',
    note: 'No binding in this report gives these roles, or a role that inherits them.',
    columns: ['Role', 'Written at'],
    rows: unusedRoles(estate).map((role) => [roleLink(estate, labelOf(role)), formatPosition(positionOf(role))]),
    ifEmpty: 'Every role that is managed here is in use.',
  };
}

function coveredTable(estate: Estate): Table {
  return {
    heading: 'Grants that another already covers',
    note: 'The subject gets the same rights, for at least as long, from the other binding.',
    columns: ['Subject', 'Role', 'Place', 'Binding', 'Covered by'],
    rows: coveredRows(estate).map(({ domain, row, coveredBy }) => [
      subjectLink(estate, row.subject),
      roleLink(estate, row.role.label),
      domain.describePlace(estate, row.target),
      mention(row.binding),
      [
        roleLink(estate, coveredBy.role.label),
        `given to ${describeSubject(estate, coveredBy.subject)} by ${mention(coveredBy.binding)}`,
      ],
    ]),
    ifEmpty: 'None was found.',
  };
}
