import { ApiObject, App, Chart, YamlOutputType } from 'cdk8s';
import { Construct, IConstruct } from 'constructs';
import { Annotation } from '../model/annotations';
import type { Check } from '../model/check';
import { getOrAdd } from '../model/collections';
import { Estate, NO_SETTINGS, Settings } from '../model/estate';
import type { Finding } from '../model/finding';
import type { JsonObject } from '../model/json';
import { Document, identityOf, keyOf, written } from '../model/manifest';
import { inApplyOrder, Rank, rankOf } from '../platforms/apply-order';
import { openEstate } from '../platforms/open-estate';
import { formatFinding } from '../report/text';
import { analyse } from '../review/analysis';
import { misreadTextCheck } from './misread-text';
import { outputFileCheck } from './output-files';
import type { RenderedObject } from './rendered-object';
import { apiObjectsAmong, isInTree, plainContentOf } from './tree';

// Registered symbols, so that two installed copies of this package share one analysis.
const SYNTHESIS = Symbol.for('cdk8s-rbac.Synthesis');
export const RENDERED: unique symbol = Symbol.for('cdk8s-rbac.RenderedObject');

/** The kinds that resolving a role can need. */
const ROLE_KINDS = ['RoleTemplate', 'GlobalRole', 'ClusterRole', 'RoleDefinition'];

/**
 * What is computed once for one call of `synth`, `synthYaml` or a chart's `toJson`. Nothing is kept between calls:
 * `Lazy` values and metadata can change without our seeing it.
 */
interface Pass {
  readonly drafts: Map<ApiObject, JsonObject>;
  readonly finished: Map<ApiObject, JsonObject>;
  constructs?: IConstruct[];
  /** cdk8s has validated the app and resolved its dependencies by the time it asks a chart for its objects. */
  isWholeApp?: boolean;
  roles?: Estate;
  estate?: Estate;
  ranks?: Map<string, Rank | undefined>;
  errors?: string[];
  /** Where all charts go to one file: those not yet rendered, and the objects of the others. */
  oneFile?: { readonly pending: Set<Chart>; readonly held: JsonObject[][] };
}

/** The state of one app: its config, and the validator that runs the analysis. */
export class Synthesis {
  static of(construct: IConstruct): Synthesis {
    let root: IConstruct & { [SYNTHESIS]?: Synthesis } = construct;
    while (root.node.scope) root = root.node.scope;
    return (root[SYNTHESIS] ??= new Synthesis(root));
  }

  settings: Settings = NO_SETTINGS;
  /** Checks given in code. */
  readonly checks: Check[] = [];
  /** Faults that constructs found and that no manifest shows. */
  readonly faults: (() => Finding | undefined)[] = [];
  readonly destinations = new Map<Chart, string>();
  readonly validator: Construct;
  private readonly registry = new Map<string, { readonly owner: IConstruct }>();
  private readonly orderedCharts = new Set<Chart>();
  private readonly printed = new Set<string>();
  private pass?: Pass;

  private constructor(private readonly root: IConstruct) {
    // cdk8s prefixes each error with the path of the construct that reports it.
    this.validator = new Construct(root, 'cdk8s-rbac');
    this.validator.node.addValidation({ validate: () => this.validate() });
    // cdk8s validates the whole app again for every chart. A pass around the outermost call makes that free.
    const app = root as unknown as Record<string, (() => unknown) | undefined>;
    for (const method of ['synth', 'synthYaml']) {
      const original = app[method]?.bind(root);
      if (!original) continue;
      app[method] = () =>
        this.withinPass((pass) => {
          pass.isWholeApp = true;
          if (method === 'synthYaml' || (root as App).yamlOutputType === YamlOutputType.FILE_PER_APP) {
            const { charts } = root as App;
            for (const chart of charts) this.orderOutputOf(chart);
            pass.oneFile = { pending: new Set(charts), held: [] };
          }
          return original();
        });
    }
  }

  /** Lets constructs share something across the app. It is made by the first to ask, and again if its owner is removed. */
  shared<T extends { readonly owner: IConstruct }>(key: string, make: () => T): T {
    const known = this.registry.get(key);
    if (known && !isInTree(known.owner)) this.registry.delete(key);
    return getOrAdd(this.registry, key, make) as T;
  }

  withinPass<T>(work: (pass: Pass) => T): T {
    if (this.pass) return work(this.pass);
    this.pass = { drafts: new Map(), finished: new Map() };
    try {
      return work(this.pass);
    } finally {
      this.pass = undefined;
    }
  }

  cached(cache: 'drafts' | 'finished', object: ApiObject, compute: () => JsonObject): JsonObject {
    return this.pass ? getOrAdd(this.pass[cache], object, compute) : compute();
  }

  /** Sorts a chart's output, since a dependency between objects would make cdk8s link all pairs of them. */
  orderOutputOf(chart: Chart): void {
    if (this.orderedCharts.has(chart)) return;
    this.orderedCharts.add(chart);
    const original = chart.toJson.bind(chart);
    chart.toJson = () =>
      this.withinPass((pass) => {
        // Left to itself, cdk8s walks and validates the whole app again for each chart.
        const content = pass.isWholeApp ? plainContentOf(chart) : undefined;
        let objects: JsonObject[] = content?.map((object) => object.toJson()) ?? original();
        // The last chart of a shared file hands over the objects of all, so that the order holds across them.
        if (pass.oneFile?.pending.delete(chart)) {
          pass.oneFile.held.push(objects);
          objects = pass.oneFile.pending.size > 0 ? [] : pass.oneFile.held.flat();
        }
        return this.ordered(objects);
      });
  }

  /** What `toJson` of a chart gives, from the very JSON that the current pass has validated. */
  validatedOutputOf(chart: Chart): JsonObject[] {
    const objects = plainContentOf(chart)?.map((object) => this.finalJson(object));
    return !objects ? chart.toJson() : this.orderedCharts.has(chart) ? this.ordered(objects) : objects;
  }

  /** Every construct of the app. */
  constructs(): IConstruct[] {
    return this.withinPass((pass) => (pass.constructs ??= this.root.node.findAll()));
  }

  /** The app's roles as written, before any is flattened. */
  draftRoles(): Estate {
    return this.withinPass((pass) => {
      pass.roles ??= this.estateOf(
        this.apiObjects().filter(({ kind }) => ROLE_KINDS.includes(kind)),
        (object) => (isRendered(object) ? object.draft() : this.finalJson(object)),
      );
      return pass.roles;
    });
  }

  /** The app's final manifests. */
  estate(): Estate {
    return this.withinPass(
      (pass) => (pass.estate ??= this.estateOf(this.apiObjects(), (object) => this.finalJson(object))),
    );
  }

  /** Errors first. */
  findings(isWanted?: (finding: Finding) => boolean): Finding[] {
    return this.withinPass(() => {
      const { findings } = analyse(
        this.estate(),
        [outputFileCheck(this.root), misreadTextCheck, ...this.checks],
        isWanted,
      );
      const faults = this.faults
        .flatMap((fault) => fault() ?? [])
        .filter(({ check, effect }) => effect === 'forbidden' || !this.settings.config.disabledChecks?.includes(check));
      return [...faults, ...findings];
    });
  }

  private finalJson(object: ApiObject): JsonObject {
    return isRendered(object) ? object.toJson() : this.cached('finished', object, () => object.toJson());
  }

  private ordered(objects: readonly JsonObject[]): JsonObject[] {
    const estate = this.estate();
    return this.withinPass((pass) =>
      inApplyOrder(objects, (json) => {
        const manifest = estate.manifestOf(json);
        // Objects that are not ours render anew, so only their identity finds them.
        return manifest
          ? rankOf(estate, written(manifest).manifest)
          : (pass.ranks ??= ranksIn(estate)).get(keyOf(identityOf(json)));
      }),
    );
  }

  private apiObjects(): ApiObject[] {
    const objects = apiObjectsAmong(this.constructs());
    // cdk8s has no hook before rendering, and it always validates first.
    for (const { chart, metadata } of objects) {
      const destination = this.destinations.get(chart);
      if (destination !== undefined) metadata.addAnnotation(Annotation.DESTINATION, destination);
    }
    return objects;
  }

  private estateOf(objects: readonly ApiObject[], render: (object: ApiObject) => JsonObject): Estate {
    const toDocument = (object: ApiObject): Document =>
      isRendered(object)
        ? object.toDocument(render(object))
        : { json: render(object), locate: () => ({ construct: object.node.path }) };
    return openEstate(objects.map(toDocument), this.settings);
  }

  private validate(): string[] {
    return this.withinPass((pass) => (pass.errors ??= this.report(this.findings(isShown))));
  }

  /** Prints warnings and what was not analysed, each once, and returns the errors. */
  private report(findings: readonly Finding[]): string[] {
    const errors: string[] = [];
    for (const finding of findings) {
      const line = formatFinding(finding);
      if (finding.severity === 'error') errors.push(line);
      else if (!this.printed.has(line)) {
        this.printed.add(line);
        process.stderr.write(`${line}\n`);
      }
    }
    return errors;
  }
}

function isShown({ severity, effect }: Finding): boolean {
  return severity !== 'note' || effect === 'unanalysed';
}

function isRendered(object: ApiObject): object is RenderedObject {
  return RENDERED in object;
}

function ranksIn(estate: Estate): Map<string, Rank | undefined> {
  const emitted = estate.manifests.filter((manifest) => !manifest.origin);
  return new Map(emitted.map((manifest) => [keyOf(identityOf(manifest.document.json)), rankOf(estate, manifest)]));
}
