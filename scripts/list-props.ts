// Lists the props of each struct from jsii's assembly, for the check on misspelt props.
import { builtAssembly, Member, Type } from './api/assembly';
import { write } from './generate/output';

const { types } = builtAssembly();

function propsOf({ interfaces = [], properties = [] }: Type): Member[] {
  return [...properties, ...interfaces.flatMap((base) => propsOf(types[base]))];
}

/** The struct that a prop holds, alone or in a list or a map. */
function nestedIn({ name, type }: Member): { prop: string; struct: string; isCollection: boolean }[] {
  const held = types[(type?.collection?.elementtype ?? type)?.fqn ?? ''];
  return held?.datatype ? [{ prop: name, struct: held.name, isCollection: type?.collection !== undefined }] : [];
}

const structs = Object.values(types)
  .filter(({ datatype }) => datatype)
  .map((type) => [
    type.name,
    { props: propsOf(type).map(({ name }) => name), nested: propsOf(type).flatMap(nestedIn) },
  ]);
write('generated/props.js', `module.exports = ${JSON.stringify(Object.fromEntries(structs))};\n`);
