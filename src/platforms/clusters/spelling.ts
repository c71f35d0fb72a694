import { Access } from '../../model/access/access';
import { unique } from '../../model/support/collections';
import { InputError } from '../../model/support/errors';
import type { RuleRight } from '../../model/access/grant';
import { ANY, qualifiedResource, Request } from '../../model/rules/rule';
import { didYouMean, listed, quote } from '../../model/support/text';
import { isAliasOf, knownResources } from '../kubernetes/resources';
import type { Place } from '../kubernetes/place';

type Warn = (warning: string) => void;

/** Reads `VERB TYPE[.VERSION][.GROUP][/NAME]` or `VERB /URL` as `kubectl auth can-i` does. */
export function parseRequest(
  access: Access<Place, RuleRight, Request>,
  verb: string,
  target: string,
  subresource: string | undefined,
  warn: Warn,
): Request {
  if (target.startsWith('/')) {
    if (subresource) throw new InputError('a URL has no subresource; leave out --subresource');
    return { verb, nonResourceURL: target };
  }
  const [type, ...nameParts] = target.split('/');
  const resourceName = nameParts.join('/');
  if (type === '') throw new InputError('the resource is empty; give a type such as pods');
  const { apiGroup, resource } = parseType(access, type.toLowerCase(), warn);
  if (!subresource && knownResources(access.estate).find(apiGroup, `${resource}/${resourceName}`)) {
    warn(
      `as in kubectl, ${quote(target)} is the object named ${quote(resourceName)}; for the subresource use --subresource`,
    );
  }
  return {
    verb,
    apiGroup,
    resource: subresource ? `${resource}/${subresource}` : resource,
    ...(resourceName && { resourceName }),
  };
}

function parseType(
  { estate, rows }: Access<Place, RuleRight, Request>,
  type: string,
  warn: Warn,
): { apiGroup: string; resource: string } {
  if (type === ANY) return { apiGroup: ANY, resource: ANY };
  const [word, ...rest] = type.split('.');
  const isQualified = rest.length > 0;
  const group = (/^v\d+((alpha|beta)\d+)?$/.test(rest[0]) ? rest.slice(1) : rest).join('.');
  const isInGroup = (apiGroup: string): boolean =>
    !isQualified || apiGroup === group || (group !== '' && apiGroup.startsWith(`${group}.`));

  const catalog = knownResources(estate);
  const known = [...catalog.named(word), ...catalog.all.filter((each) => isAliasOf(each, word))].filter((each) =>
    isInGroup(each.apiGroup),
  );
  const found = known.find(({ apiGroup }) => apiGroup === group) ?? known.at(0);
  if (found) return { apiGroup: found.apiGroup, resource: found.resource };

  // With no server to ask, the rules themselves tell which groups have such a resource.
  const rules = unique(rows.map(({ role }) => role)).flatMap(({ outline }) =>
    outline.flatMap(({ rights }) => rights.map(({ rule }) => rule)),
  );
  const plurals = [word, `${word}s`, `${word}es`, word.replace(/y$/, 'ies')];
  for (const resource of plurals) {
    const naming = rules.filter((rule) => rule.resources?.some((each) => each.split('/')[0] === resource));
    const groups = unique(naming.flatMap((rule) => rule.apiGroups ?? [])).filter(
      (each) => each !== ANY && isInGroup(each),
    );
    if (groups.includes(group) && isQualified) return { apiGroup: group, resource };
    if (groups.length === 1) return { apiGroup: groups[0], resource };
    if (groups.length > 1) {
      throw new InputError(
        `${quote(type)} is ambiguous; write ${listed(
          groups.map((each) => qualifiedResource(each, resource)),
          'or',
        )}`,
      );
    }
  }
  if (!isQualified) {
    const names = catalog.all.map(({ resource }) => resource);
    warn(`${quote(type)} is not a known resource, and is taken to be in the core group${didYouMean(word, names)}`);
  }
  return { apiGroup: group, resource: word };
}
