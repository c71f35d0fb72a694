import { LOCAL_CLUSTER } from '../model/objects/annotations';
import { unique } from '../model/support/collections';
import { InputError } from '../model/support/errors';
import { clusterId, Estate } from '../model/objects/estate';
import type { Kind } from '../model/objects/kind';
import { keyOf, Manifest, mention } from '../model/objects/manifest';
import type { Explanation } from '../model/platform';
import { didYouMean, quote } from '../model/support/text';
import { CHECKED_KINDS, platformOf } from '../platforms';

/** Narrows a name that several objects share. */
export interface Whereabouts {
  readonly namespace?: string;
  readonly cluster?: string;
}

/** Explains the object named `KIND[.GROUP]/NAME`, which may be a built-in. */
export function explain(estate: Estate, target: string, { namespace, cluster }: Whereabouts = {}): Explanation {
  const slash = target.indexOf('/');
  if (slash < 1) throw new InputError(`${quote(target)} is not KIND[.GROUP]/NAME; try RoleTemplate/${target}`);
  const name = target.slice(slash + 1);
  const candidates = kindsNamed(target.slice(0, slash)).flatMap((type) => objectsOf(estate, type));
  // Built-in roles, and exports that name no cluster, stand for those of every cluster.
  const isInEachCluster = (manifest: Manifest): boolean =>
    !manifest.isManaged && manifest.destination === LOCAL_CLUSTER;
  const matches = candidates.filter(
    (manifest) =>
      manifest.name === name &&
      (namespace === undefined || manifest.namespace === undefined || manifest.namespace === namespace) &&
      (cluster === undefined ||
        isInEachCluster(manifest) ||
        manifest.destination === clusterId(estate.config, cluster)),
  );
  const [match, second] = matches;
  if (!match) {
    const names = candidates.map((manifest) => manifest.name);
    throw new InputError(`${target} is not in the input${didYouMean(name, names)}`);
  }
  if (second) {
    const choices = matches.map(
      (each) =>
        `\n  ${mention(each)}, group ${each.group}${each.namespace ? `, namespace ${each.namespace}` : ''}, cluster ${each.destination}`,
    );
    throw new InputError(
      `${target} is ambiguous; add .GROUP, --namespace or --cluster, or pass fewer files:${choices.join('')}`,
    );
  }
  const explanation = platformOf(match.type)?.explain?.(estate, match);
  if (!explanation) throw new InputError(`a ${match.kind} has nothing to explain; name a role or a schema`);
  return explanation;
}

function kindsNamed(spelling: string): Kind[] {
  const [word, ...group] = spelling.toLowerCase().split('.');
  const kinds = CHECKED_KINDS.filter(
    (type) =>
      [word, word.replace(/s$/, '')].includes(type.kind.toLowerCase()) &&
      (group.length === 0 || `${type.group}.`.startsWith(`${group.join('.')}.`)),
  );
  if (kinds.length > 0) return kinds;
  const names = unique(CHECKED_KINDS.map((type) => type.kind));
  throw new InputError(
    `unknown kind ${quote(spelling)}${didYouMean(spelling, names, `use one of ${names.join(', ')}`)}`,
  );
}

function objectsOf(estate: Estate, type: Kind): Manifest[] {
  const given = estate.all(type).filter((manifest) => !manifest.origin);
  const keys = new Set(given.map(keyOf));
  const builtIns = platformOf(type)?.builtIns?.(estate, type) ?? [];
  return [...given, ...builtIns.filter((manifest) => !keys.has(keyOf(manifest)))];
}
