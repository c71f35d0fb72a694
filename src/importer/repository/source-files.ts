import { posix } from 'node:path';
import { compareText, getOrAdd, groupBy, unique } from '../../model/support/collections';
import { identifiersIn } from '../code';
import { packageImports, printStatement, printStatements, Program, Statement } from '../program';
import { Files, inParts, lineCount, partName } from './files';

const APP_FILE = 'src/app';
const SHARED_FILE = 'src/names';
export const TEST_FILE = 'test/access.test';

const WIDTH = 120;

/** For each statement, those whose constants it uses. */
function dependenciesOf(statements: readonly Statement[]): Map<Statement, Statement[]> {
  const byName = new Map(statements.map((statement) => [statement.name, statement]));
  return new Map(
    statements.map((statement) => [
      statement,
      unique(identifiersIn(statement.code).flatMap((name) => byName.get(name) ?? [])),
    ]),
  );
}

/** A constant goes to the one file that uses it, or else to the shared file. One that nothing uses is left out. */
function assignFiles(
  statements: readonly Statement[],
  dependencies: ReadonlyMap<Statement, Statement[]>,
): Map<Statement, string> {
  const files = new Map<Statement, string>();
  const userFiles = new Map<Statement, Set<string>>();
  // A statement uses only earlier ones, so going backwards meets every user first.
  for (const statement of [...statements].reverse()) {
    const users = [...(userFiles.get(statement) ?? [])];
    if (statement.section === 'values' && users.length === 0) continue;
    const file = { setup: APP_FILE, values: users.length > 1 ? SHARED_FILE : users[0], objects: statement.file }[
      statement.section
    ];
    files.set(statement, file);
    for (const used of dependencies.get(statement) ?? []) getOrAdd(userFiles, used, () => new Set()).add(file);
  }
  return files;
}

function modulePath(from: string, to: string): string {
  const path = posix.relative(posix.dirname(from), to);
  return path.startsWith('../') ? path : `./${path}`;
}

/** A long list of names fills its lines, so that the imports do not outgrow the file. */
function importOf(names: readonly string[], path: string): string {
  const line = `import { ${names.join(', ')} } from '${path}';`;
  if (line.length <= WIDTH) return line;
  const lines = `${names.join(', ')},`.match(new RegExp(`\\S.{0,${WIDTH - 4}},`, 'g')) ?? [];
  return `import {\n${lines.map((each) => `  ${each}\n`).join('')}} from '${path}';`;
}

/** Writes a program as modules that import each other's constants. `src/index.ts` loads them all. */
export function sourceFiles(program: Program): Files {
  const dependencies = dependenciesOf(program.statements);
  const assigned = assignFiles(program.statements, dependencies);
  const written = program.statements.filter((statement) => assigned.has(statement));
  const modules = new Map<string, Statement[]>();
  for (const [file, statements] of groupBy(written, (statement) => assigned.get(statement) as string)) {
    const linesOf = (statement: Statement): number => {
      const lines = lineCount(printStatement(statement, true));
      return lines > 1 || statement.section === 'objects' ? lines + 1 : 1;
    };
    for (const [index, part] of inParts(statements, linesOf).entries()) modules.set(partName(file, index), part);
  }
  const moduleOf = new Map([...modules].flatMap(([name, statements]) => statements.map((each) => [each, name])));
  const usedElsewhere = (name: string, statements: readonly Statement[]): Statement[] =>
    unique(statements.flatMap((each) => dependencies.get(each) ?? [])).filter((used) => moduleOf.get(used) !== name);
  const exported = new Set([...modules].flatMap(([name, statements]) => usedElsewhere(name, statements)));
  for (const statement of written) if (statement.section === 'setup') exported.add(statement);

  const files: Files = new Map();
  for (const [name, statements] of modules) {
    const byModule = groupBy(usedElsewhere(name, statements), (used) => moduleOf.get(used) as string);
    const imports = [...byModule]
      .sort(([left], [right]) => compareText(left, right))
      .map(([from, used]) => importOf(used.map((each) => each.name ?? '').sort(), modulePath(name, from)));
    const head = [...packageImports(statements), ...(name === TEST_FILE ? ["import '../src';"] : []), ...imports];
    files.set(`${name}.ts`, `${head.join('\n')}\n\n${printStatements(statements, exported)}\n`);
  }
  const loaded = [...modules].filter(([name, [first]]) => name !== TEST_FILE && !isOnlyConstants(name, first));
  return files.set('src/index.ts', indexFile(loaded.map(([name]) => modulePath('src/index', name)).sort()));
}

function isOnlyConstants(name: string, { section }: Statement): boolean {
  return section === 'setup' || name === SHARED_FILE || name.startsWith(`${SHARED_FILE}.`);
}

export function indexFile(modules: readonly string[]): string {
  const imports = modules.map((path) => `import '${path}';\n`).join('');
  return `// A file takes effect only if it is imported. Add each new one here.\n${imports}\nexport { app } from './app';\n`;
}
