import { readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parseManifests, parseYaml } from '../../input/parse';
import { UnreadableError } from '../../input/unreadable';
import type { FileGap } from '../../model/access/gap';
import type { Delivery } from '../../model/objects/delivery';
import { Document, identityOf, isKubernetesObject, Metadata } from '../../model/objects/manifest';
import { getOrAdd, unique } from '../../model/support/collections';
import { JsonObject, pointer, valueAt } from '../../model/support/json';
import { abridged } from '../../model/support/text';
import { CHECKED_KINDS } from '../../platforms';
import { digestOfFile, digestOfText } from '../file-digest';
import type { SourceFile, SourceFiles } from '../source-files';
import { isPublished, Kustomization } from './kustomization';
import { BuildResult, runKustomize } from './run';

/** What one kustomization applies. */
export interface Build {
  readonly form: Delivery['form'];
  readonly documents: readonly Document[];
  readonly gaps: readonly Omit<FileGap, 'path'>[];
}

const SOURCES = 'sources';
const ORIGIN = 'config.kubernetes.io/origin';
const LOCAL_CONFIG = pointer('metadata', 'annotations', 'config.kubernetes.io/local-config');

/** The two sides of a comparison share most builds. By the digest of all that goes into one. */
export type BuildCache = Map<string, BuildResult>;

/** The names of all files that go into a build. */
export function inputsOf(tree: readonly Kustomization[]): string[] {
  return unique(
    tree.flatMap(({ file, listedFiles, otherFiles }) =>
      [file, ...listedFiles].map(({ name }) => name).concat(otherFiles),
    ),
  );
}

/** @param tree The kustomization to build, and then all that it lists. */
export function build(files: SourceFiles, tree: readonly Kustomization[], cache: BuildCache): Build {
  const [top] = tree;
  const gaps = remoteGaps(files, tree);
  const asWritten = tree
    .flatMap(({ listedFiles }) => listedFiles.flatMap(({ documents = [] }) => documents))
    .filter(
      (document) => isKubernetesObject(document) && (valueAt(document.json, LOCAL_CONFIG) ?? 'false') === 'false',
    );
  const faulty = tree.find(({ fault }) => fault);
  // A folder that is listed twice gives its objects twice, or is part of a cycle. Kustomize refuses both.
  const isTree = tree.flatMap(({ listedFolders }) => listedFolders).length === tree.length - 1;
  if (!faulty && isTree && tree.every(({ onlyLists }) => onlyLists))
    return { form: isPublished(top) ? 'published' : 'written', documents: asWritten, gaps };

  const where = faulty === top ? '' : `in ${faulty?.file.name}, `;
  const built = faulty ? `${where}${faulty.fault}` : buildCopy(files, tree, cache);
  if (typeof built !== 'string') return { form: 'built', documents: built, gaps };
  const grantsThrough = kindsNamedIn(inputsOf(tree));
  const unbuilt = {
    cause: 'unbuilt',
    reason: `was not built, as ${built}`,
    content: contentOfFiles(files, inputsOf(tree)),
    grantsThrough: grantsThrough.length > 0 ? grantsThrough : undefined,
    staysInCluster: true,
  } as const;
  return { form: 'unbuilt', documents: asWritten, gaps: [unbuilt] };
}

function kindsNamedIn(names: readonly string[]): typeof CHECKED_KINDS {
  const texts = names.map((name) => readFileSync(name, 'utf8'));
  const named = new Set(texts.flatMap((text) => [...text.matchAll(/\bkind\W{1,9}(\w+)/g)].map(([, kind]) => kind)));
  return CHECKED_KINDS.filter(({ kind }) => named.has(kind));
}

/** Comments and layout are no part of it. */
function contentOfFiles(files: SourceFiles, names: readonly string[]): unknown[] {
  return names.map((name) => {
    const { documents = [] } = files.at(name);
    return documents.length > 0 ? documents.map(({ json }) => json) : digestOfFile(name);
  });
}

/** What is fetched is left out of the build. Its values, and the patches that may hit its roles, go with it. */
function remoteGaps(files: SourceFiles, tree: readonly Kustomization[]): Build['gaps'] {
  const remote = tree.flatMap((each) => each.remote);
  if (remote.length === 0) return [];
  const namesAccessKind = (value: unknown): boolean =>
    CHECKED_KINDS.some(({ kind }) => JSON.stringify(value).includes(kind));
  const patches = tree.flatMap(({ offline }) =>
    ['patches', 'patchesJson6902', 'patchesStrategicMerge'].flatMap((field) => offline[field] ?? []),
  );
  const isUsed = (name: string): boolean =>
    JSON.stringify([remote, patches.filter(namesAccessKind)]).includes(name.split(sep).at(-1) ?? '');
  const otherFiles = tree
    .flatMap((each) => each.otherFiles)
    .filter((name) => isUsed(name) || kindsNamedIn([name]).length > 0);
  const names = remote.map((each) => String(valueAt(each, '/name') ?? each));
  return [
    {
      cause: 'remote',
      reason: `takes objects from ${abridged(names, 2)}, which is not fetched`,
      content: [remote, patches.filter(namesAccessKind), contentOfFiles(files, otherFiles)],
    },
  ];
}

/** The objects that kustomize builds, or why it builds none. */
function buildCopy(files: SourceFiles, tree: readonly Kustomization[], cache: BuildCache): Document[] | string {
  const names = new Map(inputsOf(tree).map((name) => [resolve(name), name]));
  let top = tree[0].folder;
  while ([...names.keys()].some((path) => relative(top, path).split(sep)[0] === '..')) top = dirname(top);
  const inCopy = (path: string): string => join(SOURCES, relative(top, path));

  const copy = new Map<string, string | Buffer>([...names.keys()].map((path) => [inCopy(path), readFileSync(path)]));
  for (const { file, offline, remote } of tree) {
    if (remote.length > 0) copy.set(inCopy(file.absolute), JSON.stringify(offline));
  }
  // A kustomization above the real one asks for each object's origin, so that findings can point at source files.
  const wrapper = { resources: [inCopy(tree[0].folder)], buildMetadata: ['originAnnotations'] };
  copy.set('kustomization.yaml', JSON.stringify(wrapper));

  const key = digestOfText(JSON.stringify([...copy].map(([path, content]) => [path, String(content)])));
  const result = getOrAdd(cache, key, () => runKustomize(copy));
  if ('failure' in result) return result.failure.replaceAll(`${SOURCES}/`, '');
  const sourceAt = (path: string): SourceFile => {
    const name = names.get(resolve(top, relative(SOURCES, path)));
    return name === undefined ? tree[0].file : files.at(name);
  };
  try {
    return parseManifests('its output', result.output).map(({ json }) => tracedToSource(json, sourceAt));
  } catch (error) {
    if (error instanceof UnreadableError) return error.message;
    throw error;
  }
}

/** A built object, located where its file has an object of that kind, and of the name that is most like its own. */
function tracedToSource(built: JsonObject, sourceAt: (path: string) => SourceFile): Document {
  const { annotations: given, ...metadata } = built.metadata as Metadata;
  const { [ORIGIN]: origin = '', ...annotations } = given ?? {};
  const json = { ...built, metadata: Object.keys(annotations).length > 0 ? { ...metadata, annotations } : metadata };
  const where = parseYaml(ORIGIN, origin).at(0)?.value;
  const { name: file, documents = [] } = sourceAt(String(valueAt(where, '/path') ?? valueAt(where, '/configuredIn')));

  const { kind, name, namespace } = identityOf(json);
  const likeness = ({ json: written }: Document): number => {
    const source = identityOf(written);
    if (source.kind !== kind) return 0;
    return 1 + (name.includes(source.name) ? 2 * source.name.length : 0) + (source.namespace === namespace ? 1 : 0);
  };
  const [source] = [...documents].sort((left, right) => likeness(right) - likeness(left));
  if (source && isDeepStrictEqual(source.json, json)) return source;
  return { json, file, locate: source?.locate ?? (() => ({ file })) };
}
