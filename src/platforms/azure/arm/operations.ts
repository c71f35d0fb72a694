import { getOrAdd, once } from '../../../model/support/collections';
import { derived } from '../../../model/objects/estate';
import type { Manifest } from '../../../model/objects/manifest';
import { OPERATION_LIST } from '../resource-kinds';
import { Plane, PLANES } from './actions';
import { knownActions } from './catalog';
import { isListed } from '../live/listed';

/** The operations that start with one provider and type. Each list holds what follows the prefix. */
export interface OperationGroup {
  readonly prefix: string;
  readonly actions?: readonly string[];
  readonly dataActions?: readonly string[];
  /** They exist, and the sources do not give their plane. */
  readonly unknownPlane?: readonly string[];
}

export interface OperationCatalog {
  readonly source: string;
  readonly date: string;
  /** The names of all providers, also of those whose operations are not in the catalog. */
  readonly providers: readonly string[];
  readonly operations: readonly OperationGroup[];
}

export interface KnownOperation {
  readonly name: string;
  /** Empty when not known. A few names stand for one operation on each plane. */
  readonly planes: Plane[];
}

export function operationCatalog(): OperationCatalog {
  return require('#catalogs/azure-operations');
}

/** In lower case. */
export function providerOf(action: string): string {
  return action.split('/', 1)[0].toLowerCase();
}

/** What is known of Azure's operations: all those of some providers, and those that built-in roles name. */
export class OperationTable {
  private readonly byProvider = new Map<string, Map<string, KnownOperation>>();
  private readonly complete = new Set<string>();

  /** @param exported What `az provider operation list` printed. It adds to the catalog, and its planes win. */
  constructor(exported: readonly Manifest[]) {
    for (const { prefix, actions = [], dataActions = [], unknownPlane = [] } of operationCatalog().operations) {
      this.complete.add(providerOf(prefix));
      for (const ending of actions) this.add(`${prefix}/${ending}`, 'control');
      for (const ending of dataActions) this.add(`${prefix}/${ending}`, 'data');
      for (const ending of unknownPlane) this.add(`${prefix}/${ending}`);
    }
    for (const plane of PLANES) for (const name of knownActions(plane).values()) this.add(name, plane);
    for (const { body } of exported) this.addExported((body as { spec: ExportedProvider }).spec);
  }

  find(action: string): KnownOperation | undefined {
    return this.byProvider.get(providerOf(action))?.get(action.toLowerCase());
  }

  /** The plane of an action that is known to be on exactly one. */
  planeOf(action: string): Plane | undefined {
    const planes = this.find(action)?.planes ?? [];
    return planes.length === 1 ? planes[0] : undefined;
  }

  /** Whether all operations of the action's provider are known, so that one which is absent does not exist. */
  isCompleteFor(action: string): boolean {
    return this.complete.has(providerOf(action));
  }

  /** The known operations of the action's provider. */
  besides(action: string): KnownOperation[] {
    return [...(this.byProvider.get(providerOf(action))?.values() ?? [])];
  }

  private add(name: string, plane?: Plane): void {
    const operations = getOrAdd(this.byProvider, providerOf(name), () => new Map<string, KnownOperation>());
    const { planes } = getOrAdd(operations, name.toLowerCase(), (): KnownOperation => ({ name, planes: [] }));
    if (plane && !planes.includes(plane)) planes.push(plane);
  }

  private addExported({ provider, actions, dataActions }: ExportedProvider): void {
    const names = [...actions, ...dataActions];
    // Some providers publish no list.
    if (names.length > 0) this.complete.add(provider.toLowerCase());
    for (const name of names) this.byProvider.get(providerOf(name))?.delete(name.toLowerCase());
    for (const name of actions) this.add(name, 'control');
    for (const name of dataActions) this.add(name, 'data');
  }
}

interface ExportedProvider {
  readonly provider: string;
  readonly actions: readonly string[];
  readonly dataActions: readonly string[];
}

export const shippedOperations = once(() => new OperationTable([]));

export const operationsIn = derived((estate): OperationTable => {
  const exported = estate.all(OPERATION_LIST).filter(isListed);
  return exported.length > 0 ? new OperationTable(exported) : shippedOperations();
});
