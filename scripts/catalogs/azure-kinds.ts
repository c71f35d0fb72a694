import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compareText, groupBy, unique, uniqueBy } from '../../src/model/support/collections';
import type { AsoKind } from '../../src/platforms/azure/objects/aso-kinds';

/** What one of ASO's generated files says of the resource that it defines. */
function kindDefinedIn(group: string, source: string): AsoKind | undefined {
  const [, kind, type] = /^func \(\w+ \*(\w+)\) GetType\(\) string \{\s*return "([^"]+)"/m.exec(source) ?? [];
  if (!kind) return undefined;
  const owner = /\*genruntime\.KnownResourceReference `group:"([^"]+)" json:"owner,omitempty" kind:"(\w+)"/.exec(
    source,
  );
  const fixedName = /AzureName\(\) string \{\s*return "([^"]+)"/.exec(source)?.[1];
  return { name: `${kind}.${group}.azure.com`, type, owner: owner ? `${owner[2]}.${owner[1]}` : undefined, fixedName };
}

/** The kinds in a checkout of Azure Service Operator. One whose API versions disagree is left out. */
export function kindsIn(checkout: string): AsoKind[] {
  const api = join(checkout, 'v2/api');
  const found = readdirSync(api, { recursive: true, encoding: 'utf8' }).flatMap((path) => {
    const group = /^([\w.]+)\/v\w+\/\w+_types_gen\.go$/.exec(path)?.[1];
    return (group && kindDefinedIn(group, readFileSync(join(api, path), 'utf8'))) || [];
  });
  return [...groupBy(found, ({ name }) => name).values()]
    .filter((versions) => unique(versions.map((each) => JSON.stringify(each).toLowerCase())).length === 1)
    .map(([first]) => first);
}

/** A kind that ASO has dropped stays, for those who run an older release. */
export function mergeKinds(known: readonly AsoKind[], found: readonly AsoKind[]): AsoKind[] {
  return uniqueBy([...found, ...known], ({ name }) => name).sort((left, right) => compareText(left.name, right.name));
}
