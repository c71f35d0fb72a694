// Lists the props of each construct from jsii's assembly, for the check on misspelt props.
import { builtAssembly, Type } from './api/assembly';
import { write } from './generate/output';

const { types } = builtAssembly();

function propsOf({ interfaces = [], properties = [] }: Type): string[] {
  return [...properties.map(({ name }) => name), ...interfaces.flatMap((base) => propsOf(types[base]))];
}

const lists = Object.values(types).flatMap((type) =>
  type.name.endsWith('Props') ? [[type.name.slice(0, -5), propsOf(type)]] : [],
);
write('generated/props.js', `module.exports = ${JSON.stringify(Object.fromEntries(lists))};\n`);
