import { compareText, unique } from '../model/support/collections';
import { abridged } from '../model/support/text';
import type { AccessRecord, OwnedAccess, RecordedPlace } from '../review/record';
import type { RecordedGrant } from '../review/record/grants';
import type { RecordedRole } from '../review/record/roles';
import { code, plainInFile } from './markdown';

/** The first line of each file. It tells the record's files from others in the folder, so it never changes. */
export const RECORD_MARK = '<!-- Written by cdk8s-rbac record. Do not edit; run the command again. -->';

const MOST_RISKS = 4;

/** What only the default owner's file lists, a line each. */
export interface EstateFacts {
  readonly settings: readonly string[];
  readonly notAnalysed: readonly string[];
}

export function describeRisks(risks: readonly string[]): string {
  return abridged(risks, MOST_RISKS);
}

export function grantLine({ who, role, terms, expires, reason, remarks, risks }: RecordedGrant): string {
  const clauses = [
    plainInFile(`${who}: ${role}`),
    ...terms.map(code),
    ...remarks.map(plainInFile),
    ...(expires === undefined ? [] : [`until ${plainInFile(expires)}`]),
    ...(reason === undefined ? [] : [`for "${plainInFile(reason)}"`]),
  ];
  return `${clauses.join(', ')}${risks.length > 0 ? `. Risks: ${plainInFile(describeRisks(risks))}` : ''}`;
}

function bullets(lines: readonly string[]): string {
  return unique(lines)
    .sort(compareText)
    .map((line) => `- ${line}`)
    .join('\n');
}

function placeBlocks({ where, grants, facts }: RecordedPlace, level: string): string[] {
  const lists = [bullets(grants.map(grantLine)), bullets(facts.map(plainInFile))];
  return [`${level} ${plainInFile(where)}`, lists.filter(Boolean).join('\n')];
}

function roleBlocks({ title, boundIn, parts }: RecordedRole): string[] {
  const nested = (heading: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [`- ${heading}:`, ...lines.map((line) => `  - ${line}`)] : [];
  const lines = [
    ...parts.flatMap(({ where, rules }) =>
      where === '' ? rules.map((rule) => `- ${code(rule)}`) : nested(`In ${plainInFile(where)}`, rules.map(code)),
    ),
    ...nested('This variant is bound in', boundIn.map(plainInFile)),
  ];
  return [`## ${plainInFile(title)}`, lines.join('\n') || 'It gives nothing but membership.'];
}

/** Each owner has a heading even with nothing under it, so that the changes of two owners never touch and Git merges them. */
function countersignedBlocks({ owner, countersigned, handedOver }: OwnedAccess): string[] {
  return [
    `## owner ${plainInFile(owner)}`,
    ...(handedOver.length > 0 ? [bullets(handedOver.map((place) => `has ${plainInFile(place)}`))] : []),
    ...countersigned.flatMap((place) => placeBlocks(place, '###')),
  ];
}

function chapter(title: string, blocks: readonly string[]): string[] {
  return blocks.some(Boolean) ? [`# ${title}`, ...blocks] : [];
}

/** The text of each owner's file, by the owner's name. */
export function recordToMarkdown(record: AccessRecord, { settings, notAnalysed }: EstateFacts): Map<string, string> {
  const others = record.owners.filter(({ owner }) => owner !== record.defaultOwner);
  const ofDefaultOwner = [
    ...chapter(
      'Other owners: their projects, and their grants of full control or of the right to grant',
      others.flatMap(countersignedBlocks),
    ),
    ...chapter('Roles', record.roles.flatMap(roleBlocks)),
    ...chapter('Names and settings', [bullets(settings.map(code))]),
    ...chapter('Not analysed', [bullets(notAnalysed.map(plainInFile))]),
  ];
  return new Map(
    record.owners.map(({ owner, places }) => {
      const blocks = [
        RECORD_MARK,
        `# Access that ${plainInFile(owner)} approves`,
        ...(places.length > 0 ? places.flatMap((place) => placeBlocks(place, '##')) : ['Nothing is granted.']),
        ...(owner === record.defaultOwner ? ofDefaultOwner : []),
      ];
      return [owner, `${blocks.join('\n\n')}\n`];
    }),
  );
}
