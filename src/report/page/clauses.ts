/** A part of a line that is shown on a line of its own. */
export interface Clause {
  readonly text: string;
  /** The number of parentheses that are open where it starts. */
  readonly depth: number;
}

/** What only an Azure condition holds. */
const CONDITION = /ActionMatches\{|@(Resource|Request|Principal|Environment)\[/i;

/** Cuts a line before each AND and OR of a condition in it. Joined, the parts give the line again. */
export function clausesOf(line: string): Clause[] {
  if (!CONDITION.test(line)) return [{ text: line, depth: 0 }];
  const clauses: Clause[] = [];
  let start = { index: 0, depth: 0 };
  let depth = 0;
  for (const { 0: token, index } of line.matchAll(/'[^']*'|[()]|(?<= )(?:AND|OR)(?= )/g)) {
    if (token === '(') depth++;
    else if (token === ')') depth = Math.max(depth - 1, 0);
    else if (!token.startsWith("'")) {
      clauses.push({ text: line.slice(start.index, index), depth: start.depth });
      start = { index, depth };
    }
  }
  return [...clauses, { text: line.slice(start.index), depth: start.depth }];
}
