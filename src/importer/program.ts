import { getOrAdd } from '../model/support/collections';
import { printable } from '../model/support/text';
import { Code, identifiersIn, MODULES, print, printed, toCode } from './code';

/** The parts of the file, in order. Each uses only what stands before it. */
const SECTIONS = ['setup', 'values', 'objects'] as const;
type Section = (typeof SECTIONS)[number];

const SHORT_VALUE = 70;

/** A statement, which becomes a constant if anything refers to it. */
export class Statement {
  /** Set for a statement that is the body of a test. */
  testTitle?: string;
  private constant?: Code;

  constructor(
    private readonly program: Program,
    readonly section: Section,
    /** Where the program is written as many files: the one that was current when this was added. */
    readonly file: string,
    readonly code: Code,
    private readonly hint: string,
    readonly comment?: string,
  ) {}

  /** Undefined until something refers to it. */
  get name(): string | undefined {
    return this.constant?.text;
  }

  get reference(): Code {
    return (this.constant ??= new Code(this.code.value, this.program.identifierFor(this.hint)));
  }
}

/** The words of a name, in lower-case ASCII. */
export function wordsOf(name: string): string[] {
  const unaccented = name.normalize('NFKD').replace(/\p{M}/gu, '');
  return unaccented.toLowerCase().match(/[a-z0-9]+/g) ?? [];
}

/** Hands out names that differ, by numbering those that would not. */
export class Names {
  private readonly taken = new Set<string>();
  private readonly counts = new Map<string, number>();

  claim(wanted: string, separator = ''): string {
    let [name, count] = [wanted, this.counts.get(wanted) ?? 1];
    // constructs keeps the children of a scope in a plain object, where `constructor` is taken.
    while (this.taken.has(name) || name in Object.prototype) name = `${wanted}${separator}${++count}`;
    this.counts.set(wanted, count);
    this.taken.add(name);
    return name;
  }
}

/** A TypeScript program that is being written. */
export class Program {
  /** The file that new statements belong to. */
  file = '';
  private readonly sections = new Map(SECTIONS.map((section) => [section, [] as Statement[]]));
  private readonly identifiers = new Names();
  private readonly values = new Map<string, Statement>();

  /** @param hint Words for the constant's name. Ending it with a noun keeps it from being a keyword. */
  add(section: Section, code: Code, hint = '', comment?: string): Statement {
    const statement = new Statement(this, section, this.file, code, hint, comment);
    this.sections.get(section)?.push(statement);
    return statement;
  }

  /** A constant for a value, declared once however often it is asked for. */
  value(code: Code, hint: string): Code {
    const plain = printed(code, 0);
    // A long one may have to be broken, depending on the name of its constant.
    const kept = plain.text.length <= SHORT_VALUE && !plain.text.includes('\n') ? plain : code;
    return getOrAdd(this.values, plain.text, () => this.add('values', kept, hint)).reference;
  }

  identifierFor(hint: string): string {
    const words = wordsOf(hint)
      .slice(-6)
      .map((word) => word.slice(0, 20));
    const camel = words.map((word, index) => (index > 0 ? word[0].toUpperCase() + word.slice(1) : word)).join('');
    return this.identifiers.claim(/^\d/.test(camel) ? `_${camel}` : camel);
  }

  /** Every statement, each after those that it uses. */
  get statements(): Statement[] {
    return [...this.sections.values()].flat();
  }

  /** The whole program as one file. */
  toText(ending: string): string {
    const { statements } = this;
    return `${[packageImports(statements).join('\n'), printStatements(statements), ending].filter(Boolean).join('\n\n')}\n`;
  }
}

/** The imports of cdk8s and of this package that some statements need. */
export function packageImports(statements: readonly Statement[]): string[] {
  const used = new Set(statements.flatMap(({ code }) => identifiersIn(code)));
  return Object.entries(MODULES).flatMap(([name, module]) => {
    const names = [...used].filter((each) => Object.hasOwn(module, each)).sort();
    return names.length > 0 ? [`import { ${names.join(', ')} } from '${name}';`] : [];
  });
}

export function printStatement({ code, name, comment, testTitle }: Statement, isExported = false): string {
  if (testTitle !== undefined) return `test(${print(toCode(testTitle))}, () => {\n  ${print(code, 3, '  ')};\n});`;
  const start = name ? `${isExported ? 'export ' : ''}const ${name} = ` : '';
  return `${comment ? `// ${printable(comment)}\n` : ''}${start}${print(code, start.length + 1)};`;
}

/** Sections, and objects other than short grants, are set apart by an empty line. */
export function printStatements(statements: readonly Statement[], exported?: ReadonlySet<Statement>): string {
  let text = '';
  let previous: { section: Section; isCompact: boolean } | undefined;
  for (const statement of statements) {
    const { section, code } = statement;
    const own = printStatement(statement, exported?.has(statement));
    const isCompact = section !== 'objects' || (code.receiver !== undefined && !own.includes('\n'));
    if (previous) text += previous.section === section && previous.isCompact && isCompact ? '\n' : '\n\n';
    text += own;
    previous = { section, isCompact };
  }
  return text;
}
