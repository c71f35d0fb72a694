// Records the public surface as released. Later builds must keep all of it.
import { builtAssembly } from './api/assembly';
import { surface } from './api/surface';
import { write } from './generate/output';

const UNNEEDED = ['docs', 'locationInModule', 'readme', 'symbolId', 'dependencyClosure', 'bundled', 'bin', 'metadata'];

const { types, ...header } = JSON.parse(
  JSON.stringify(builtAssembly(), (key, value) => (UNNEEDED.includes(key) ? undefined : value)),
);
const lines = Object.entries(types).map(([fqn, type]) => `"${fqn}":${JSON.stringify(type)}`);
write('api/.jsii', `${JSON.stringify(header).slice(0, -1)},"types":{\n${lines.join(',\n')}\n}}\n`);
write(
  'api/package.json',
  `${JSON.stringify({ name: header.name, version: header.version, private: true, jsii: {}, peerDependencies: header.dependencies })}\n`,
);
write('api/surface.txt', `${surface().join('\n')}\n`);
