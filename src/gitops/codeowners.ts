import ignore from 'ignore';
import { InputError } from '../model/support/errors';
import { printable, quote } from '../model/support/text';

/** The organisation in the reviewers that `init` writes, which users must replace. */
export const EXAMPLE_ORGANISATION = '@example/';

const BEGIN = '# BEGIN cdk8s-rbac record. Edit owners in the config, and run the command again.';
const END = '# END cdk8s-rbac record';
const CONFLICT_MARK = /^(<{7} |\|{7}|={7}$|>{7} )/;

/** Who must approve a change of a file, or of a folder if the path ends in a slash. Paths start at the top of the repository. */
export interface OwnedPath {
  readonly path: string;
  readonly reviewers: readonly string[];
}

/** Each place in which GitHub or GitLab looks for code owners, and the folders that hold their pipelines. */
export const HOST_PATHS: readonly string[] = [
  'CODEOWNERS',
  'docs/CODEOWNERS',
  '.github/',
  '.gitlab/',
  '.gitlab-ci.yml',
];

/** Beside the config: what decides which program reviews a change, and what the GitOps tool watches. */
export const PROJECT_PATHS: readonly string[] = [
  'rbac.yaml',
  'rbac.yml',
  'package.json',
  'package-lock.json',
  'npm-shrinkwrap.json',
  '.npmrc',
  '.gitattributes',
  'node_modules',
  'vendor/',
  'sync.yaml',
];

function ruleOf({ path, reviewers }: OwnedPath): string {
  // GitHub has no way to write these in a pattern, and skips the line.
  if (/[\p{Cc}#[\]\\]/u.test(path))
    throw new InputError(printable(`a CODEOWNERS file cannot name ${quote(path)}; rename it`));
  return `/${path.replace(/[ *?]/g, '\\$&')} ${reviewers.join(' ')}`;
}

/**
 * The text of a CODEOWNERS file with its marked block replaced, or added at the end. The last rule that matches a file wins.
 * @param file Its name, for messages.
 */
export function withOwnersBlock(file: string, text: string, paths: readonly OwnedPath[]): string {
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const lines = text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
  const block = [BEGIN, ...new Set(paths.map(ruleOf)), END];
  const first = lines.findIndex((line) => line.startsWith('# BEGIN cdk8s-rbac record'));
  const last = lines.map((line) => line.startsWith(END)).lastIndexOf(true);
  if (first < 0 !== last < 0 || last < first)
    throw new InputError(`${printable(file)} has only one end of its marked block; remove what is left of the block`);
  const before = first < 0 ? [...lines, ...(lines.length > 0 ? [''] : [])] : lines.slice(0, first);
  const after = first < 0 ? [] : lines.slice(last + 1);
  if ([...before, ...after].some((line) => CONFLICT_MARK.test(line)))
    throw new InputError(`${printable(file)} has a merge conflict outside its marked block; resolve that first`);
  refuseLaterRules(file, after, paths);
  return [...before, ...block, ...after, ''].join(newline);
}

/** A later rule would take a file from its owners without a word. In GitLab, a rule of a later section only adds owners. */
function refuseLaterRules(file: string, lines: readonly string[], paths: readonly OwnedPath[]): void {
  for (const line of lines.map((each) => each.trim())) {
    if (/^\^?\[/.test(line)) return;
    const [pattern = ''] = line.split(/(?<!\\)\s/);
    if (pattern === '' || pattern.startsWith('#')) continue;
    const matcher = ignore({ ignorecase: false }).add(pattern);
    const taken = paths.find(
      ({ path }) => matcher.ignores(path) || pattern.replace(/^\//, '').startsWith(`${path.replace(/\/$/, '')}/`),
    );
    if (taken) {
      const message = `the rule ${quote(line)} follows the marked block, and takes ${taken.path} from its owners`;
      throw new InputError(printable(`${file}: ${message}; move the rule above the block`));
    }
  }
}
