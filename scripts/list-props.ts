// Lists the props of each struct from jsii's assembly, so that constructs can check and copy them at run time.
import { builtAssembly, Member, Type } from './api/assembly';
import { write } from './generate/output';

const { types } = builtAssembly();

function propsOf({ interfaces = [], properties = [] }: Type): Member[] {
  return [...properties, ...interfaces.flatMap((base) => propsOf(types[base]))];
}

function shapeOf({ type }: Member): { isCollection?: boolean; struct?: string } {
  const held = types[(type?.collection?.elementtype ?? type)?.fqn ?? ''];
  return { isCollection: type?.collection && true, struct: held?.datatype ? held.name : undefined };
}

const structs = Object.values(types)
  .filter(({ datatype }) => datatype)
  .map((type) => [type.name, propsOf(type).map((prop) => ({ name: prop.name, ...shapeOf(prop) }))]);
write('generated/props.js', `module.exports = ${JSON.stringify(Object.fromEntries(structs))};\n`);
