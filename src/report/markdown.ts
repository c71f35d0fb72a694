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
