import { printable } from '../model/support/text';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Users' text that stays text in GitHub's and GitLab's Markdown: no markup, link, mention, emoji or table break. */
export function plain(text: string, longest = Infinity): string {
  return printable(text.length > longest ? `${text.slice(0, longest)}…` : text)
    .replace(/[\\`*_[\]|~$!]|(?<=\b(?:https?|ftp|mailto|xmpp)):|(?<=www)\./gi, '\\$&')
    .replace(/[&<>]/g, (character) => ENTITIES[character])
    .replace(/[@#]|(?<![a-z\d]):(?=[\w+\\-]{1,60}:)/gi, '$&<!-- -->');
}

/** The cells are Markdown already. */
export function tableRow(cells: readonly string[]): string {
  return `| ${cells.join(' | ')} |`;
}

export function tableHead(headings: readonly string[]): string {
  return `${tableRow(headings)}\n${tableRow(headings.map(() => '---'))}`;
}

/**
 * Users' text that stays text in a Markdown file. People read such a file as a diff, so only markup is escaped: an
 * underscore inside a word is none, and a file mentions nobody.
 */
export function plainInFile(text: string): string {
  return printable(text).replace(/[\\`*[\]|~$<>&]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&');
}

/** A code span that holds any text. */
export function code(text: string): string {
  const shown = printable(text);
  const longestRun = (shown.match(/`+/g) ?? []).reduce((longest, { length }) => Math.max(longest, length), 0);
  const fence = '`'.repeat(longestRun + 1);
  return longestRun > 0 ? `${fence} ${shown} ${fence}` : `${fence}${shown}${fence}`;
}
