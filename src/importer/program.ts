import { getOrAdd } from '../model/collections';
import { printable } from '../model/text';
import { Code, MODULES, print } from './code';

/** The parts of the file, in order. Each uses only what stands before it. */
const SECTIONS = ['setup', 'values', 'objects'] as const;

/** A statement, which becomes a constant if anything refers to it. */
export class Statement {
  name?: string;

  constructor(
    private readonly program: Program,
    readonly code: Code,
    private readonly hint: string,
    readonly comment?: string,
  ) {}

  get reference(): Code {
    return new Code(this.code.value, (this.name ??= this.program.identifierFor(this.hint)));
  }
}

/** Hands out names that differ, by numbering those that would not. */
export class Names {
  private readonly taken = new Set<string>();
  private readonly counts = new Map<string, number>();

  claim(wanted: string, separator = ''): string {
    let [name, count] = [wanted, this.counts.get(wanted) ?? 1];
    while (this.taken.has(name)) name = `${wanted}${separator}${++count}`;
    this.counts.set(wanted, count);
    this.taken.add(name);
    return name;
  }
}

/** A TypeScript file in the making. */
export class Program {
  private readonly sections = new Map(SECTIONS.map((section) => [section, [] as Statement[]]));
  private readonly identifiers = new Names();
  private readonly values = new Map<string, Statement>();

  /** @param hint Words for the constant's name. Ending it with a noun keeps it from being a keyword. */
  add(section: (typeof SECTIONS)[number], code: Code, hint = '', comment?: string): Statement {
    const statement = new Statement(this, code, hint, comment);
    this.sections.get(section)?.push(statement);
    return statement;
  }

  /** A constant for a value, declared once however often it is asked for. */
  value(code: Code, hint: string): Code {
    return getOrAdd(this.values, print(code), () => this.add('values', code, hint)).reference;
  }

  identifierFor(hint: string): string {
    const words = (hint.match(/[A-Za-z0-9]+/g) ?? []).slice(-6).map((word) => word.slice(0, 20).toLowerCase());
    const camel = words.map((word, index) => (index > 0 ? word[0].toUpperCase() + word.slice(1) : word)).join('');
    return this.identifiers.claim(/^\d/.test(camel) ? `_${camel}` : camel);
  }

  toText(ending: string): string {
    const used = new Set<string>();
    const note = ({ text, parts }: Code): void => {
      used.add(/^(?:new )?(\w*)/.exec(text)?.[1] ?? '');
      parts.forEach(([, part]) => note(part));
    };
    const sections = [...this.sections].map(([section, statements]) =>
      statements
        .map(({ code, name, comment }) => {
          note(code);
          const start = name ? `const ${name} = ` : '';
          return `${comment ? `// ${printable(comment)}\n` : ''}${start}${print(code, start.length + 1)};`;
        })
        .join(section === 'objects' ? '\n\n' : '\n'),
    );
    const imports = Object.entries(MODULES).map(([name, module]) => {
      const names = [...used].filter((each) => Object.hasOwn(module, each)).sort();
      return `import { ${names.join(', ')} } from '${name}';`;
    });
    return `${[imports.join('\n'), ...sections, ending].filter(Boolean).join('\n\n')}\n`;
  }
}
