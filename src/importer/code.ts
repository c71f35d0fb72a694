import * as cdk8s from 'cdk8s';
import * as library from '..';
import { memoized, unique } from '../model/support/collections';
import { isJsonObject } from '../model/support/json';
import { printable } from '../model/support/text';

const NO_PARTS = [] as const;

/** A TypeScript expression together with its value, so that what we print has been run. */
export class Code<T = unknown> {
  constructor(
    readonly value: T,
    readonly text: string,
    /** What stands between `text` and `close`, each with what precedes it. */
    readonly parts: readonly (readonly [string, Code])[] = NO_PARTS,
    readonly close = '',
    /** For a call of a method: the expression before the dot, which is part of `text`. */
    readonly receiver?: Code,
    /** For one that is printed already: the identifiers that its parts started from. */
    readonly identifiers?: readonly string[],
  ) {}
}

const WIDTH = 120;
export const MODULES: Readonly<Record<string, object>> = { cdk8s, 'cdk8s-rbac': library };

function quoted(text: string): string {
  return `'${printable(
    JSON.stringify(text)
      .slice(1, -1)
      .replace(/\\.|'/g, (each) => (each === '\\"' ? '"' : each === "'" ? "\\'" : each)),
  )}'`;
}

/** Plain data, with Code anywhere in it. Undefined entries of an object are left out. */
export function toCode(value: unknown): Code {
  if (value instanceof Code) return value;
  if (Array.isArray(value)) {
    const items = value.map(toCode);
    return new Code(
      items.map((item) => item.value),
      '[',
      items.map((item) => ['', item]),
      ']',
    );
  }
  if (!isJsonObject(value)) return new Code(value, typeof value === 'string' ? quoted(value) : String(value));
  const entries = Object.entries(value).flatMap(([key, each]) =>
    each === undefined ? [] : [[key, toCode(each)] as const],
  );
  const keyOf = (key: string): string =>
    key === '__proto__' ? `[${quoted(key)}]` : /^[a-z_$][\w$]*$/i.test(key) ? key : quoted(key);
  return new Code(
    Object.fromEntries(entries.map(([key, each]) => [key, each.value])),
    '{',
    entries.map(([key, each]) => [`${keyOf(key)}: `, each]),
    '}',
  );
}

/** An export of cdk8s or of this package, such as `rancher.Context.PROJECT`. */
export const api = memoized((path: string): Code => {
  const [root, ...rest] = path.split('.');
  const start = Object.values(MODULES).find((module) => root in module);
  return new Code(
    [root, ...rest].reduce<unknown>((owner, key) => Reflect.get(owner as object, key), start),
    path,
  );
});

/** The member of an enum, or the constant of a class, that matches. */
export function constantOf<T>(owner: string, matches: (value: T) => boolean): Code | undefined {
  const key = Object.entries(api(owner).value as Record<string, T>).find(([, value]) => matches(value))?.[0];
  return key === undefined ? undefined : api(`${owner}.${key}`);
}

/** An enum's member by its value. It throws if there is none. */
export function memberOf(owner: string, value: string): Code {
  const member = constantOf(owner, (each) => each === value);
  if (!member) throw new Error(`${owner} has no member for '${value}'`);
  return member;
}

function applied(callee: string, args: readonly unknown[], run: (values: unknown[]) => unknown, receiver?: Code): Code {
  const given = args.filter((each) => each !== undefined).map(toCode);
  return new Code(
    run(given.map(({ value }) => value)),
    `${callee}(`,
    given.map((each) => ['', each]),
    ')',
    receiver,
  );
}

/** Calls a method. Undefined arguments are left out, so they must come last. */
export function call(receiver: Code | string, method: string, ...args: unknown[]): Code {
  const owner = typeof receiver === 'string' ? api(receiver) : receiver;
  const target = owner.value as Record<string, (...values: unknown[]) => unknown>;
  return applied(`${inOneLine(owner)}.${method}`, args, (values) => target[method](...values), owner);
}

export function construct(type: string, ...args: unknown[]): Code {
  return applied(`new ${type}`, args, (values) => Reflect.construct(api(type).value as new () => unknown, values));
}

/** The identifiers that an expression starts from, in all its parts. */
export function identifiersIn({ text, parts, receiver, identifiers }: Code): readonly string[] {
  if (identifiers) return identifiers;
  const first = receiver ? identifiersIn(receiver) : (/^(?:new )?(\w+)/.exec(text)?.slice(1) ?? []);
  return [...first, ...parts.flatMap(([, part]) => identifiersIn(part))];
}

function inOneLine({ text, parts, close }: Code): string {
  const padding = text === '{' && parts.length > 0 ? ' ' : '';
  // Unlike `+`, `join` gives one string that does not keep its pieces alive.
  return [text, padding, parts.map(([key, part]) => key + inOneLine(part)).join(', '), padding, close].join('');
}

/** @param taken The columns that precede it on its first line. */
export function print(code: Code, taken = 0, indent = ''): string {
  const { text, parts, close } = code;
  const line = inOneLine(code);
  if (parts.length === 0 || taken + line.length < WIDTH) return line;
  const [, last] = parts[parts.length - 1];
  if (close === ')' && last.text === '{') {
    const head =
      text +
      parts
        .slice(0, -1)
        .map(([, part]) => `${inOneLine(part)}, `)
        .join('');
    return [head, print(last, WIDTH, indent), ')'].join('');
  }
  const inner = `${indent}  `;
  const lines = parts.map(([key, part]) => `${inner}${key}${print(part, inner.length + key.length, inner)},\n`);
  return [text, '\n', ...lines, indent, close].join('');
}

/**
 * The same expression as plain text, which takes a fraction of the memory.
 * @param taken The columns that will precede it on its first line.
 */
export function printed(code: Code, taken: number): Code {
  return new Code(code.value, print(code, taken), NO_PARTS, '', code.receiver, unique(identifiersIn(code)));
}
