import { ApiObject, App, Chart, YamlOutputType } from 'cdk8s';
import type { Construct, IConstruct } from 'constructs';
import type { Check } from '../model/findings/check';
import { getOrAdd } from '../model/support/collections';
import { Estate, NO_SETTINGS, Settings } from '../model/objects/estate';
import type { Finding } from '../model/findings/finding';
import type { JsonObject } from '../model/support/json';
import { Document, identityOf, keyOf, written } from '../model/objects/manifest';
import { KINDS } from '../platforms';
import { inApplyOrder, Rank, rankIfChecked } from '../platforms/apply-order';
import { CRD, ROLE } from '../platforms/kubernetes/kinds';
import { openEstate } from '../platforms/open-estate';
import { formatByLine, formatFinding } from '../report/text';
import { analyse, SEVERITIES } from '../review/analysis';
import { AddedGuardrail, withGuardrails } from './added-guardrails';
import { addValidator, hasStockRendering, plainContentOf, wrapChartOutput, wrapSynth } from './cdk8s-adapter';
import { misreadTextCheck, Writer } from './misread-text';
import { outputFileCheck } from './output-files';
import { Placement } from './placement';
import type { RenderedObject } from './rendered-object';
import { isCurrent, Snapshot } from './snapshot';
import { apiObjectsAmong, isInTree } from './tree';

// Registered symbols, so that two installed copies of this package share one analysis.
const SYNTHESIS = Symbol.for('cdk8s-rbac.Synthesis');
export const RENDERED: unique symbol = Symbol.for('cdk8s-rbac.RenderedObject');

/** The kinds that resolving a role can need. */
/** What a role's effective rules can depend on. Nothing inherits a Role, and ours is rendered from these. */
const NEEDED_FOR_ROLES = KINDS.filter((type) => type === CRD || (type.category === 'role' && type !== ROLE));

/**
 * What is computed once for one call of `synth`, `synthYaml` or a chart's `toJson`. It is not kept between calls,
 * because `Lazy` values and metadata can change at any time.
 */
interface Pass {
  readonly drafts: Map<ApiObject, JsonObject>;
  readonly finished: Map<ApiObject, JsonObject>;
  constructs?: IConstruct[];
  objects?: ApiObject[];
  hasStockRendering?: boolean;
  /** What will write the YAML, where that is not cdk8s. */
  writer?: Writer;
  /** cdk8s has validated the app and resolved its dependencies by the time it asks a chart for its objects. */
  isWholeApp?: boolean;
  /** By the copy of this package that asks, since each knows only its own kinds. */
  readonly roles: Map<typeof openEstate, Estate>;
  readonly estates: Map<typeof openEstate, Estate>;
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

  /** Checks given in code. */
  readonly checks: Check[] = [];
  /** Faults that constructs found and that no manifest shows. */
  readonly faults: (() => Finding | undefined)[] = [];
  readonly placement = new Placement();
  readonly validator: Construct;
  /** Runs one of the user's assertions. The Pulumi component holds them back while a value is not known. */
  runAssertion = (assertion: () => void): void => assertion();
  private readonly registry = new Map<string, { readonly owner: IConstruct }>();
  private readonly orderedCharts = new Set<Chart>();
  private readonly printed = new Set<string>();
  private readonly guardrails: AddedGuardrail[] = [];
  private given: Settings = NO_SETTINGS;
  private merged?: Settings;
  private pass?: Pass;
  private snapshot?: Snapshot;

  private constructor(private readonly root: IConstruct) {
    this.validator = addValidator(root, () => this.validate());
    // cdk8s validates the whole app again for every chart. A pass around the outermost call makes that free.
    wrapSynth(root, (method, original) =>
      this.withinPass((pass) => {
        pass.isWholeApp = true;
        this.placement.removeOrphans();
        if (method === 'synthYaml' || (root as App).yamlOutputType === YamlOutputType.FILE_PER_APP) {
          const { charts } = root as App;
          for (const chart of charts) this.orderOutputOf(chart);
          pass.oneFile = { pending: new Set(charts), held: [] };
        }
        return original();
      }),
    );
  }

  /** The config, with the guardrails that constructs have added. */
  get settings(): Settings {
    return (this.merged ??= withGuardrails(this.given, this.guardrails));
  }

  set settings(settings: Settings) {
    this.given = settings;
    this.merged = undefined;
  }

  get hasConfig(): boolean {
    return this.given !== NO_SETTINGS;
  }

  addGuardrail(guardrail: AddedGuardrail): void {
    this.guardrails.push(guardrail);
    this.merged = undefined;
  }

  /** Lets constructs share something across the app. It is made by the first to ask, and again if its owner is removed. */
  shared<T extends { readonly owner: IConstruct }>(key: string, make: () => T): T {
    const known = this.registry.get(key);
    if (known && !isInTree(known.owner)) this.registry.delete(key);
    return getOrAdd(this.registry, key, make) as T;
  }

  withinPass<T>(work: (pass: Pass) => T): T {
    if (this.pass) return work(this.pass);
    this.pass = { drafts: new Map(), finished: new Map(), roles: new Map(), estates: new Map() };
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
    wrapChartOutput(chart, (original) =>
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
      }),
    );
  }

  /** What `toJson` of a chart gives, from the very JSON that the current pass has validated. */
  validatedOutputOf(chart: Chart): JsonObject[] {
    const objects = plainContentOf(chart)?.map((object) => this.finalJson(object));
    return !objects ? chart.toJson() : this.orderedCharts.has(chart) ? this.ordered(objects) : objects;
  }

  /** Every construct of the app. */
  constructs(): IConstruct[] {
    return this.withinPass((pass) => {
      if (!pass.constructs) this.placement.removeOrphans();
      return (pass.constructs ??= this.root.node.findAll());
    });
  }

  hasStockRendering(): boolean {
    return this.withinPass((pass) => (pass.hasStockRendering ??= hasStockRendering(this.root)));
  }

  /** The app's roles as written, before any is flattened. Call `draftRolesOf`. */
  draftRoles(open: typeof openEstate): Estate {
    const render = (object: ApiObject): JsonObject => (isRendered(object) ? object.draft() : this.finalJson(object));
    const roles = (): ApiObject[] =>
      this.apiObjects().filter(({ kind }) => NEEDED_FOR_ROLES.some((type) => type.kind === kind));
    return this.withinPass((pass) => getOrAdd(pass.roles, open, () => this.estateOf(roles(), render, open)));
  }

  /** The app's final manifests. */
  estate(open = openEstate): Estate {
    return this.withinPass((pass) =>
      getOrAdd(pass.estates, open, () => this.estateOf(this.apiObjects(), (object) => this.finalJson(object), open)),
    );
  }

  /** The same as `estate`, but the very same object while the app is unchanged, so that its access table is reused. */
  estateForQuestions(): Estate {
    return this.withinPass(() => {
      const now = { settings: this.settings, revision: this.placement.revision, constructs: this.constructs() };
      if (this.snapshot && isCurrent(this.snapshot, now)) return this.snapshot.estate;
      const estate = this.estate();
      const watchers = this.apiObjects().map((object) => this.watch(object));
      this.snapshot = { ...now, estate, watchers };
      return estate;
    });
  }

  /** Errors first. */
  findings(isWanted?: (finding: Finding) => boolean): Finding[] {
    return this.withinPass(({ writer }) => {
      const { findings } = analyse(
        this.estate(),
        [outputFileCheck(this.root), misreadTextCheck(writer), ...this.checks],
        isWanted,
      );
      const { disabledChecks, strict } = this.settings.config;
      const faults = this.faults
        .flatMap((fault) => fault() ?? [])
        .filter(({ check, effect }) => effect === 'forbidden' || !disabledChecks?.includes(check))
        .map((fault): Finding => (strict && fault.severity === 'warning' ? { ...fault, severity: 'error' } : fault));
      const rank = ({ severity }: Finding): number => SEVERITIES.indexOf(severity);
      return [...faults, ...findings].sort((left, right) => rank(left) - rank(right));
    });
  }

  private watch(object: ApiObject): () => boolean {
    if (isRendered(object)) return object.watch();
    // A class of the user's may hand out an object that it changes later.
    const text = JSON.stringify(this.finalJson(object));
    return () => JSON.stringify(this.finalJson(object)) === text;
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
          ? rankIfChecked(estate, written(manifest).manifest)
          : (pass.ranks ??= ranksIn(estate)).get(keyOf(identityOf(json)));
      }),
    );
  }

  private apiObjects(): ApiObject[] {
    return this.withinPass((pass) => {
      if (pass.objects) return pass.objects;
      pass.objects = apiObjectsAmong(this.constructs());
      // cdk8s has no hook before rendering, and it always validates first.
      this.placement.annotate(pass.objects);
      return pass.objects;
    });
  }

  private estateOf(
    objects: readonly ApiObject[],
    render: (object: ApiObject) => JsonObject,
    open = openEstate,
  ): Estate {
    const toDocument = (object: ApiObject): Document =>
      isRendered(object)
        ? object.toDocument(render(object))
        : { json: render(object), locate: () => ({ construct: object.node.path }) };
    return open(objects.map(toDocument), this.settings);
  }

  private validate(): string[] {
    return this.withinPass((pass) => (pass.errors ??= this.report(this.findings(isShown))));
  }

  /** Prints warnings and what was not analysed, each once, and returns the errors. */
  private report(findings: readonly Finding[]): string[] {
    for (const line of formatByLine(findings.filter(({ severity }) => severity !== 'error'))) {
      if (!this.printed.has(line)) process.stderr.write(`${line}\n`);
      this.printed.add(line);
    }
    return findings.filter(({ severity }) => severity === 'error').map((finding) => formatFinding(finding));
  }
}

/** The app's roles as written, in the kinds of this copy of the package. */
export function draftRolesOf(construct: IConstruct): Estate {
  return Synthesis.of(construct).draftRoles(openEstate);
}

function isShown({ severity, effect }: Finding): boolean {
  return severity !== 'note' || effect === 'unanalysed';
}

function isRendered(object: ApiObject): object is RenderedObject {
  return RENDERED in object;
}

function ranksIn(estate: Estate): Map<string, Rank | undefined> {
  const emitted = estate.manifests.filter((manifest) => !manifest.origin);
  return new Map(
    emitted.map((manifest) => [keyOf(identityOf(manifest.document.json)), rankIfChecked(estate, manifest)]),
  );
}
