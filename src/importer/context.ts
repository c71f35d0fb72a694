import { isDeepStrictEqual } from 'node:util';
import type { App } from 'cdk8s';
import type { Principal } from '../constructs/principal';
import { getOrAdd, once } from '../model/support/collections';
import type { Estate, Settings } from '../model/objects/estate';
import { principalOf } from '../model/config/inventory';
import type { JsonObject } from '../model/support/json';
import type { Manifest, Metadata } from '../model/objects/manifest';
import { Synthesis } from '../synth/synthesis';
import { api, call, Code, construct, print, toCode } from './code';
import { Names, Program, Statement } from './program';

/** An object to import: as it was read, and as it is to be emitted. */
export interface Source<Fields = unknown> {
  readonly manifest: Manifest<Fields>;
  readonly json: JsonObject;
  /** `json`, as its kind has it. */
  readonly body: Fields & { readonly metadata: Metadata };
}

/** A construct to write. */
export interface Translation {
  readonly type: string;
  readonly props: object;
  /** Words for a constant that holds it. */
  readonly hint?: string;
  /** Whether its name would be derived, were it left out. */
  readonly isGrant?: boolean;
  /** Annotations that `props` say in another way. */
  readonly spelt?: readonly string[];
  readonly chart?: Code;
  /** The same construct, made by a call of `grant`. It gets the props that `props` lacks. */
  asGrantCall?(chart: Code, options: object): Code | undefined;
}

/** Where one object goes in the app, and under which names. */
export interface Placement {
  /** The chart for it, unless its translation needs a special one. */
  chart(): Code;
  /** Its construct id. */
  readonly id: string;
  /** Words for a constant that holds it, in place of the translation's. */
  readonly hint?: string;
  /** The chart says which cluster it is for, so the object need not. */
  readonly chartNamesDestination?: boolean;
  /** The namespace that the chart gives to objects that state none. */
  readonly chartNamespace?: string;
  readonly prefersGrantCall?: boolean;
}

/** The config that an app loads. */
export interface AppConfig {
  /** As the app names it. */
  readonly file: string;
  /** For a file that is not there yet: what it will hold. */
  readonly settings?: Settings;
}

/** What the translations of one run share. It writes one file with one chart; a subclass lays out a repository. */
export class Context {
  readonly program = new Program();
  readonly app: Code;
  /** The objects that have become constructs so far. */
  readonly made = new Map<Manifest, Statement>();
  /** References that the input does not define, as `Kind/name`. */
  readonly elsewhere = new Set<string>();
  protected readonly ids = new Names();
  protected readonly inventory = once(
    () => this.program.add('setup', call('bundles.Inventory', 'of', this.app), 'inventory').reference,
  );
  private readonly charts = new Map<string, Code>();
  private readonly groupNames = once(
    () =>
      new Map(
        Object.entries(this.estate.config.groups ?? {})
          .reverse()
          .map(([name, group]) => [principalOf(group), name]),
      ),
  );

  constructor(
    readonly estate: Estate,
    config: AppConfig | undefined,
    hasRawObjects: boolean,
  ) {
    this.app = this.program.add('setup', construct('App'), 'app').reference;
    const rbac = call('Rbac', 'of', this.app);
    if (config?.settings) {
      Synthesis.of(this.app.value as App).settings = config.settings;
      const unrun = new Code(undefined, `${print(rbac)}.loadConfig(`, [['', toCode(config.file)]], ')', rbac);
      this.program.add('setup', unrun);
    } else if (config) this.program.add('setup', call(rbac, 'loadConfig', config.file));
    else if (hasRawObjects) this.program.add('setup', rbac, '', 'Raw objects alone would not switch validation on.');
  }

  /** @param prepare Sets the chart up, when it is first asked for. */
  chart(name = 'access', prepare?: (chart: Code) => Code): Code {
    return getOrAdd(this.charts, name, () => {
      const chart = this.program.add('setup', construct('Chart', this.app, name), `${name} chart`).reference;
      if (prepare) this.program.add('setup', prepare(chart));
      return chart;
    });
  }

  /** Where an object goes. It is called before the object is translated. */
  place({ name, kind }: Manifest): Placement {
    return { chart: () => this.chart(), id: this.ids.claim((name || kind).replace(/[/\n]/g, '-'), '-') };
  }

  cluster(id: string): Code {
    if (id === 'local') return api('rancher.Cluster.LOCAL');
    const name = this.clusterName(id);
    const code = name === undefined ? call('rancher.Cluster', 'fromId', id) : call(this.inventory(), 'cluster', name);
    return this.program.value(code, name === undefined ? `cluster ${id.replace(/^c-(m-)?/, '')}` : `${name} cluster`);
  }

  /** A constant for a project that is not in the app. */
  existingProject(cluster: string, id: string, backingNamespace: string): Code {
    const code = call('rancher.Project', 'fromId', this.cluster(cluster), id, backingNamespace);
    return this.program.value(code, `project ${id.replace(/^p-/, '')}`);
  }

  /** A constant for a principal, by its configured name if it has one. */
  principal(code: Code, hint: string): Code {
    const { id, _rancher: subject } = code.value as Principal;
    const name = this.groupNames().get(id);
    const configured = name === undefined || !subject ? undefined : call(this.inventory(), 'group', name);
    if (configured && isDeepStrictEqual((configured.value as Principal)._rancher, subject))
      return this.program.value(configured, `${name} group`);
    return this.program.value(code, hint.replace(/^(\d\S*) (\w+)$/, '$2 $1'));
  }

  protected clusterName(id: string): string | undefined {
    return Object.entries(this.estate.config.clusters ?? {}).find(([, cluster]) => cluster.id === id)?.[0];
  }
}

/** Undefined for what a prop's default says already: false, or empty. */
export function given<T>(value: T | null | undefined): T | undefined {
  return value && (typeof value !== 'object' || Object.keys(value).length > 0) ? value : undefined;
}
