import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readManifests } from '../../src/input/read-manifests';
import { ROOT } from './files';

/** Each example that has a `main.ts` and its output committed in `output/`. */
export const EXAMPLES = readdirSync(join(ROOT, 'examples')).filter((name) =>
  existsSync(join(ROOT, 'examples', name, 'output')),
);

export const manifestsIn = (path): any[] => readManifests([path]).documents.map(({ json }) => json);
export const outputOf = (example) => manifestsIn(join(ROOT, 'examples', example, 'output'));
