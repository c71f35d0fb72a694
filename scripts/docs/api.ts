import { groupBy } from '../../src/model/support/collections';
import { builtAssembly, Member, Type, TypeReference } from '../api/assembly';
import { table, writePage } from './markdown';

const nameOf = (fqn: string): string => fqn.replace(/^cdk8s-rbac\./, '');
const linkTo = (fqn: string): string =>
  fqn.startsWith('cdk8s-rbac.') ? `[${nameOf(fqn)}](#${nameOf(fqn).replace('.', '').toLowerCase()})` : `\`${fqn}\``;

function typeText({ primitive, fqn = '', collection, union }: TypeReference = { primitive: 'void' }): string {
  if (union) return union.types.map((each) => typeText(each)).join(' or ');
  if (!collection) return primitive ?? nameOf(fqn);
  const element = typeText(collection.elementtype);
  return collection.kind === 'array' ? `${element}[]` : `Record<string, ${element}>`;
}

function declaration({ name, type, optional, variadic }: Member): string {
  return `${variadic ? '...' : ''}${name}${optional ? '?' : ''}: ${typeText(type)}${variadic ? '[]' : ''}`;
}

function describe({ docs, parameters = [] }: Member): string {
  const notes = parameters.flatMap((each) => (each.docs?.summary ? [`\`${each.name}\`: ${describe(each)}`] : []));
  const fallback = docs?.default && `Default: ${docs.default.replace(/^- /, '')}.`;
  return [docs?.summary, docs?.remarks, ...notes, fallback].filter(Boolean).join(' ').replace(/\s+/g, ' ');
}

function sectionOf(type: Type): string[] {
  const { fqn, initializer, methods = [], properties = [], members = [] } = type;
  const signature = ({ parameters = [] }: Member): string => `(${parameters.map(declaration).join(', ')})`;
  const row = (member: Member, text: string): string[] => [
    `\`${member.static ? 'static ' : ''}${text}\``,
    describe(member),
  ];
  const constants = properties.filter((each) => each.const).map(({ name }) => `\`${name}\``);
  const rows = [
    ...(initializer && !initializer.protected ? [row(initializer, `new ${type.name}${signature(initializer)}`)] : []),
    ...methods.map((each) => row(each, `${each.name}${signature(each)}: ${typeText(each.returns?.type)}`)),
    ...properties.filter((each) => !each.const).map((each) => row(each, declaration(each))),
    ...members.map((each) => row(each, each.name)),
  ];
  const bases = [type.base ?? [], type.interfaces ?? []].flat().map(linkTo);
  return [
    `### ${nameOf(fqn)}`,
    `${describe(type)}${bases.length > 0 ? ` It has the members of ${bases.join(' and ')}.` : ''}`,
    // Not marked as TypeScript, since it leaves out its imports and its chart.
    type.docs?.example ? `\`\`\`js\n${type.docs.example}\n\`\`\`` : '',
    rows.length > 0 ? table(['Member', 'Description'], rows) : '',
    constants.length > 100 ? `It has ${constants.length} constants, such as ${constants.slice(0, 3).join(', ')}.` : '',
    constants.length > 0 && constants.length <= 100 ? `Constants: ${constants.join(', ')}.` : '',
  ];
}

export function writeApiPage(): void {
  const types = Object.values(builtAssembly().types);
  const byModule = groupBy(types, ({ fqn }) => (fqn.split('.').length > 2 ? fqn.split('.')[1] : 'cdk8s-rbac'));
  writePage('api', [
    '# API reference',
    ...[...byModule].flatMap(([module, own]) => [
      `## ${module}`,
      own
        .filter(({ kind }) => kind === 'class')
        .map(({ fqn }) => linkTo(fqn))
        .join(' · '),
      ...own.flatMap(sectionOf),
    ]),
  ]);
}
