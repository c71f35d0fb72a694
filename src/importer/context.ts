import type { Principal } from '../constructs/principal';
import { getOrAdd, once } from '../model/collections';
import type { Estate } from '../model/estate';
import { principalOf } from '../model/inventory';
import type { JsonObject } from '../model/json';
import type { Manifest, Metadata } from '../model/manifest';
import { api, call, Code, construct } from './code';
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
}

/** What the translations of one run share. */
export class Context {
  readonly program = new Program();
  readonly app: Code;
  /** The objects that have become constructs so far. */
  readonly made = new Map<Manifest, Statement>();
  /** References that the input does not define, as `Kind/name`. */
  readonly elsewhere = new Set<string>();
  readonly ids = new Names();
  private readonly charts = new Map<string, Code>();
  private readonly inventory = once(
    () => this.program.add('setup', call('bundles.Inventory', 'of', this.app), 'inventory').reference,
  );

  /** @param configFile The config that the app is to load. */
  constructor(
    readonly estate: Estate,
    configFile: string | undefined,
    hasRawObjects: boolean,
  ) {
    this.app = this.program.add('setup', construct('App'), 'app').reference;
    const rbac = call('Rbac', 'of', this.app);
    if (configFile !== undefined) this.program.add('setup', call(rbac, 'loadConfig', configFile));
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

  cluster(id: string): Code {
    if (id === 'local') return api('rancher.Cluster.LOCAL');
    const name = Object.entries(this.estate.config.clusters ?? {}).find(([, cluster]) => cluster.id === id)?.[0];
    const code = name === undefined ? call('rancher.Cluster', 'fromId', id) : call(this.inventory(), 'cluster', name);
    return this.program.value(code, name === undefined ? `cluster ${id.replace(/^c-(m-)?/, '')}` : `${name} cluster`);
  }

  /** A constant for a principal, by its configured name if it has one. */
  principal(code: Code, hint: string): Code {
    const { id, _rancher: subject } = code.value as Principal;
    const isGroup = Boolean(subject?.groupPrincipalName ?? subject?.groupName);
    const name = Object.entries(this.estate.config.groups ?? {}).find(
      ([, group]) => isGroup && principalOf(group) === id,
    )?.[0];
    if (name !== undefined) return this.program.value(call(this.inventory(), 'group', name), `${name} group`);
    return this.program.value(code, hint.replace(/^(\d\S*) (\w+)$/, '$2 $1'));
  }
}

/** Undefined for what a prop's default says already: false, or empty. */
export function given<T>(value: T | null | undefined): T | undefined {
  return value && (typeof value !== 'object' || Object.keys(value).length > 0) ? value : undefined;
}
