import { basename, dirname, posix, resolve } from 'node:path';
import { exclusionOf, IsExcluded } from '../input/exclusions';
import type { SharedParses } from '../input/parse-yaml';
import type { ManifestInput } from '../input/read-manifests';
import { readText } from '../input/read-text';
import type { UnreadableError } from '../input/unreadable';
import type { Unanalysed } from '../model/access/gap';
import type { RbacConfig } from '../model/config/config';
import { Annotation } from '../model/objects/annotations';
import type { Delivery } from '../model/objects/delivery';
import { Document, identityOf, isKubernetesObject } from '../model/objects/manifest';
import { getOrAdd, memoized, once, unique } from '../model/support/collections';
import { pointer, valueAt } from '../model/support/json';
import { hasPlaceholder } from '../model/support/text';
import { typeOf } from '../platforms/open-estate';
import { brokenFileGap, filesBelow, IN_CHART, isInChart, looseContentGap, unlistedGap, unreadFile } from './file-gaps';
import { build, BuildCache, inputsOf } from './kustomize/build';
import { isComponent, isKustomizationFile, Kustomization, Kustomizations } from './kustomize/kustomization';
import { mergeCopies } from './merge-copies';
import { Destinations, Route, Routes } from './routes';
import { SourceFile, SourceFiles } from './source-files';

export interface DeliveryOptions {
  readonly config: RbacConfig;
  readonly destinations: Destinations;
  /** The folder from which keys start. */
  readonly base: string;
  /** The folders from which the paths in GitOps objects may start. */
  readonly tops: readonly string[];
  /** The paths that the user gave. A file among them is applied, whatever lists it. */
  readonly paths: readonly string[];
  /** The keys of folders that are applied by themselves, even if another kustomization lists them. */
  readonly knownRoots?: ReadonlySet<string>;
  /** Whether a link stands for a real folder, as in the copy of a revision. */
  readonly isShared?: (path: string) => boolean;
  readonly parses?: SharedParses;
  readonly builds?: BuildCache;
}

export interface DeliveredFile {
  readonly name: string;
  /** What tells its versions apart. */
  readonly content: unknown;
  /** No tool is known to read it. */
  readonly isUnused: boolean;
}

/** The objects of some files as the GitOps tools would apply them, with a stand-in for each file that is a gap. */
export interface Delivered {
  readonly documents: readonly Document[];
  readonly unreadable: readonly UnreadableError[];
  /** By key. */
  readonly files: () => ReadonlyMap<string, DeliveredFile>;
  /** The keys of the folders that are applied as a whole. */
  readonly roots: ReadonlySet<string>;
  /** How many kustomizations the real program built. */
  readonly builtCount: number;
}

const IGNORE_FILES = ['.sourceignore', '.fleetignore', '.helmignore'];
const DESTINATION_FIELD = pointer('metadata', 'annotations', Annotation.DESTINATION);

/** The stages of a published folder are applied one after another, to one cluster. */
function rootOfKey(key: string): string {
  return key.replace(/(^|\/)[1-5]-[a-z-]+(\/objects)?$/, '') || '.';
}

export function deliver(input: ManifestInput, options: DeliveryOptions): Delivered {
  return new Reading(input, options).run();
}

class Reading {
  private readonly files: SourceFiles;
  private readonly kustomizations: Kustomizations;
  private readonly routes: Routes;
  private readonly passedOver: string[];
  private readonly ignoreFiles: { name: string; ignores?: IsExcluded }[];
  private readonly given: Kustomization[];
  private readonly kustomizedFolders: ReadonlySet<string>;
  private readonly documents: Document[] = [];
  private readonly roots = new Set<string>();
  /** The absolute paths of the files that go into a kustomization, and whether kustomize has read them. */
  private readonly used = new Map<string, boolean>();
  private readonly unused = new Map<string, DeliveredFile>();
  private builtCount = 0;
  private isAnyBuiltTwice = false;

  /** The folder that decides whether the files of one are applied: the nearest with a kustomization or another mark. */
  private readonly governorOf: (folder: string) => string | undefined = memoized((folder: string) => {
    if (this.kustomizedFolders.has(folder) || this.routes.isAppliedAsWhole(folder)) return folder;
    return dirname(folder) === folder ? undefined : this.governorOf(dirname(folder));
  });

  constructor(
    private readonly input: ManifestInput,
    private readonly options: DeliveryOptions,
  ) {
    this.files = new SourceFiles(input, options.base, options.parses);
    this.kustomizations = new Kustomizations(this.files);
    this.routes = new Routes(this.files, options.config, options.destinations, options.tops);
    this.passedOver = filesBelow(input.passedOver, options.isShared);
    this.ignoreFiles = this.passedOver
      .filter((path) => IGNORE_FILES.includes(basename(path)))
      .map((path) => ({ name: basename(path), ignores: exclusionOf(readText(path).split(/\r?\n/), dirname(path)) }));
    const names = this.files.given.map(({ name }) => name).filter(isKustomizationFile);
    this.given = unique(names.flatMap((name) => this.kustomizations.in(dirname(name)) ?? []));
    this.kustomizedFolders = new Set(this.given.map(({ folder }) => folder));
  }

  run(): Delivered {
    const { files, input } = this;
    this.addKustomizations();
    const named = new Set(this.options.paths.map((path) => resolve(path)));
    for (const file of files.given) if (!this.used.has(file.absolute)) this.addFile(file, named.has(file.absolute));
    const names = [...this.passedOver, ...files.given.map(({ name }) => name)];
    const charts = new Set(
      names.filter((name) => basename(name) === 'Chart.yaml').map((name) => dirname(resolve(name))),
    );
    const unreadable: UnreadableError[] = [];
    for (const error of input.unreadable.filter(({ file }) => !this.used.get(resolve(file)))) {
      const gap = brokenFileGap(error);
      // Helm can render it, so it is no fault. One that may grant access must be rendered for any answer to hold.
      const isTemplate = !gap.grantsThrough && isInChart(error.file, charts) && error.text?.includes('{{');
      this.addGap(error.file, isTemplate ? { ...gap, reason: IN_CHART } : gap);
      if (!isTemplate) unreadable.push(error);
    }
    this.addPassedOver(charts);

    const all = once(() => {
      const read = files.given.map(({ name, documents }): [string, DeliveredFile] => [
        files.keyOf(name),
        { name, content: documents?.map(({ json }) => json), isUnused: false },
      ]);
      return new Map([...read, ...this.unused]);
    });
    const documents = this.roots.size > 1 || this.isAnyBuiltTwice ? mergeCopies(this.documents) : this.documents;
    return { documents, unreadable, files: all, roots: this.roots, builtCount: this.builtCount };
  }

  /** A kustomization is applied if a GitOps object or the config names it, or if no other one lists it or lies above it. */
  private addKustomizations(): void {
    const { given, routes, kustomizations, files } = this;
    const listed = new Set(
      given.flatMap(({ listedFolders }) => listedFolders.map((folder) => kustomizations.in(folder))),
    );
    const isNamed = ({ folder }: Kustomization): boolean =>
      routes.isNamed(folder) || (this.options.knownRoots?.has(files.keyOf(folder)) ?? false);
    const isFree = ({ folder }: Kustomization): boolean =>
      routes.isAppliedAsWhole(folder) || !this.kustomizedFolders.has(this.governorOf(dirname(folder)) ?? '');
    const applicable = given.filter((each) => !isComponent(each));
    for (const top of applicable) if (isNamed(top) || (!listed.has(top) && isFree(top))) this.addBuild(top);
    // What is left lists itself through others.
    for (const top of applicable) {
      const isInCycle = (): boolean =>
        kustomizations.treeOf(top).some((each) => each.listedFolders.some((folder) => resolve(folder) === top.folder));
      if (!this.used.has(top.file.absolute) && isInCycle()) this.addBuild(top);
    }
  }

  private addBuild(top: Kustomization): void {
    const tree = this.kustomizations.treeOf(top);
    const { form, documents, gaps } = build(this.files, tree, this.options.builds ?? new Map());
    if (form === 'built') this.builtCount++;
    this.isAnyBuiltTwice ||= tree.some(({ file }) => this.used.has(file.absolute));
    for (const path of inputsOf(tree).map(this.files.absoluteOf))
      this.used.set(path, this.used.get(path) || form === 'built');
    // They tell how a folder was published.
    for (const { file } of tree) this.documents.push(...(file.documents ?? []));
    const clusters = this.addObjects(documents, top.folder, form);
    for (const gap of gaps) this.addGap(top.file.name, gap, clusters);
  }

  private addFile(file: SourceFile, isNamed: boolean): void {
    const { name, absolute, documents } = file;
    if (!documents) return;
    const governor = this.governorOf(dirname(absolute));
    const isUnlisted = !isNamed && this.kustomizedFolders.has(governor ?? '');
    const objects = documents.filter(isKubernetesObject);
    const loose = documents.filter((each) => !isKubernetesObject(each));
    const gap = isKustomizationFile(name)
      ? unlistedGap(file)
      : ((isUnlisted && objects.length > 0 ? unlistedGap(file) : undefined) ?? looseContentGap(file));
    if (!isUnlisted) this.addObjects(objects, governor, 'written');
    if (!isKustomizationFile(name)) this.documents.push(...loose);
    if (gap) this.addGap(name, gap);
    if (isUnlisted || objects.length === 0)
      this.unused.set(this.files.keyOf(name), { name, content: documents.map(({ json }) => json), isUnused: true });
  }

  private addPassedOver(charts: ReadonlySet<string>): void {
    const { files, passedOver } = this;
    for (const name of passedOver.filter((each) => !this.used.has(resolve(each)))) {
      const { digest, gap } = unreadFile(files, name, charts);
      if (gap) this.addGap(name, gap);
      this.unused.set(files.keyOf(name), { name, content: digest, isUnused: true });
    }
  }

  /** Returns the clusters that they go to. */
  private addObjects(
    objects: readonly Document[],
    folder: string | undefined,
    form: Delivery['form'],
  ): (string | undefined)[] {
    const roots = [folder === undefined ? '' : rootOfKey(this.files.keyOf(folder))];
    if (folder !== undefined) this.roots.add(roots[0]);
    const routes = folder === undefined ? [{}] : this.routes.of(folder);
    for (const route of routes) {
      const isRanchersOwn = once(() => objects.some(isOnlyInLocal));
      const deliveries = new Map<string, Delivery>();
      for (const document of objects) {
        const file = document.file ?? '';
        const cluster = clusterOn(route, document, isRanchersOwn);
        const delivery = getOrAdd(deliveries, `${cluster} ${file}`, () => ({
          roots,
          folder: this.files.keyOf(dirname(file)),
          cluster,
          form,
          ignoredBy: this.ignoreFiles.filter(({ ignores }) => ignores?.(file, false)).map(({ name }) => name),
        }));
        this.documents.push({ ...document, delivery });
      }
    }
    return routes.map(({ cluster }: Route) => cluster);
  }

  private addGap(file: string, gap: Unanalysed, clusters: readonly (string | undefined)[] = []): void {
    const path = this.files.keyOf(file);
    const cluster = clusters.length === 1 ? clusters[0] : undefined;
    const delivery: Delivery = { roots: [''], folder: posix.dirname(path), cluster, form: 'written', ignoredBy: [] };
    const staysInCluster = gap.staysInCluster && cluster !== undefined;
    this.documents.push({ json: {}, file, locate: () => ({ file }), delivery, gap: { ...gap, staysInCluster, path } });
  }
}

function isOnlyInLocal({ json }: Document): boolean {
  const identity = identityOf(json);
  return typeOf(identity.kind, identity)?.isOnlyInLocal ?? false;
}

/** A GitOps tool may know Rancher's own cluster by any name, and only that one serves Rancher's kinds. */
function clusterOn(
  { cluster, isConfigured }: Route,
  { json }: Document,
  isRanchersOwn: () => boolean,
): string | undefined {
  if (cluster === undefined || isConfigured) return cluster;
  const statesBetter = hasPlaceholder(cluster) && valueAt(json, DESTINATION_FIELD) !== undefined;
  return statesBetter || isRanchersOwn() ? undefined : cluster;
}
