import { operationsListedBy } from '../../src/input/azure-listing';
import { compareText, groupBy, uniqueBy } from '../../src/model/support/collections';
import type { JsonObject } from '../../src/model/support/json';
import { OperationCatalog, OperationGroup, providerOf } from '../../src/platforms/azure/arm/operations';

/** The providers whose operations are shipped. */
const SHIPPED = [
  ...['Authorization', 'Compute', 'ContainerRegistry', 'ContainerService'],
  ...['DocumentDB', 'EventHub', 'KeyVault', 'ManagedIdentity', 'ServiceBus', 'Storage'],
].map((name) => `microsoft.${name.toLowerCase()}`);

type List = 'actions' | 'dataActions' | 'unknownPlane';

function sortedOnce(names: readonly string[]): string[] {
  return uniqueBy(names, (name) => name.toLowerCase()).sort(compareText);
}

/** Groups operations by their first two segments, which keeps the file small. */
function groupOperations(lists: Partial<Record<List, readonly string[]>>): OperationGroup[] {
  const entries = Object.entries(lists).flatMap(([list, names]) =>
    sortedOnce(names).map((name) => {
      const [provider, type, ...rest] = name.split('/');
      return { list, prefix: `${provider}/${type}`, ending: rest.join('/') };
    }),
  );
  return [...groupBy(entries, ({ prefix }) => prefix.toLowerCase()).values()]
    .map((group) => {
      const byList = [...groupBy(group, ({ list }) => list)];
      const endings = byList.map(([list, each]) => [list, each.map(({ ending }) => ending)]);
      return { prefix: group[0].prefix, ...Object.fromEntries(endings) };
    })
    .sort((left, right) => compareText(left.prefix, right.prefix));
}

/** Replaces the operations of each shipped provider that `az provider operation list` printed. */
export function mergeOperations(known: OperationCatalog, providers: readonly JsonObject[]): OperationCatalog {
  const shipped = providers.filter(({ name }) => SHIPPED.includes(String(name).toLowerCase()));
  const replaced = shipped.map(({ name }) => String(name).toLowerCase());
  const listed = shipped.map(operationsListedBy);
  const fresh = groupOperations({
    actions: listed.flatMap(({ actions }) => actions),
    dataActions: listed.flatMap(({ dataActions }) => dataActions),
  });
  return {
    source: known.source.replace(/( Refreshed .*)?$/, ' Refreshed from `az provider operation list`.'),
    date: new Date().toJSON().slice(0, 10),
    providers: sortedOnce([...known.providers, ...providers.map(({ name }) => String(name))]),
    operations: [...known.operations.filter(({ prefix }) => !replaced.includes(providerOf(prefix))), ...fresh].sort(
      (left, right) => compareText(left.prefix, right.prefix),
    ),
  };
}
