import { readFileSync } from 'node:fs';
import { defineProgram, runCli } from '../../src/cli/program';
import { Annotation } from '../../src/model/objects/annotations';
import { unique } from '../../src/model/support/collections';
import { walk } from '../../src/model/support/json';
import { BUILT_IN_CHECKS, CHECKS_REPORTED_ELSEWHERE } from '../../src/review/checks';

const SILENT = { out: (): void => undefined, err: (): void => undefined, hasColour: false };
const [FIRST, AZURE] = ['first-program', 'azure'].map((example) => `examples/${example}/output`);
const PLACE = `--project payments -f ${FIRST}`;

/** Calls whose JSON output shows each key. */
const CALLS = [
  `check ${FIRST}`,
  `explain RoleTemplate/developer -f ${FIRST}`,
  `can-i get pods --as someone ${PLACE}`,
  `who-can get pods ${PLACE}`,
  `diff ${AZURE} ${FIRST}`,
  `report ${FIRST}`,
];

function jsonKeysOf(call: string): string[] {
  const keys: string[] = [];
  const out = (text: string): void =>
    walk(JSON.parse(text), (_, path) =>
      keys.push(`json ${call.split(' ')[0]} ${path.filter((key) => !/^\d+$/.test(key)).join('.')}`),
    );
  runCli([...call.split(' '), '--format', 'json'], { ...SILENT, out });
  return keys;
}

/** What scripts and stored files rely on and jsii does not see, a line each. */
export function surface(): string[] {
  const commands = defineProgram({ ...SILENT, exitCode: 0 }).commands.flatMap((command) => [
    command,
    ...command.commands,
  ]);
  const flags = commands.flatMap((command) => {
    const name = `command ${command.parent?.parent ? `${command.parent.name()} ` : ''}${command.name()}`;
    const own = command.options.flatMap(({ long, short, argChoices = [] }) => [
      long,
      short,
      ...argChoices.map((choice) => `${long}=${choice}`),
    ]);
    return [name, ...own.filter(Boolean).map((flag) => `${name} ${flag}`)];
  });
  const { definitions } = JSON.parse(readFileSync('rbac.schema.json', 'utf8'));
  const configKeys = Object.entries<{ properties?: object }>(definitions).flatMap(([type, { properties = {} }]) =>
    Object.keys(properties).map((key) => `config ${type}.${key}`),
  );
  return unique([
    ...flags,
    ...configKeys,
    ...CALLS.flatMap(jsonKeysOf),
    ...Object.values(Annotation).map((key) => `annotation ${key}`),
    ...[...BUILT_IN_CHECKS, ...CHECKS_REPORTED_ELSEWHERE].map(({ id }) => `check ${id}`),
  ]).sort();
}
