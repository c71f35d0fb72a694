import fc from 'fast-check';

export const SEEDED = { seed: 20, numRuns: 200 };

export const someOf = (values, minLength = 1) => fc.shuffledSubarray<string>(values, { minLength, maxLength: 2 });

export const arbitraryRule = fc.oneof(
  fc.record({
    verbs: someOf(['get', 'own', '*']),
    apiGroups: someOf(['', 'apps', '*']),
    resources: someOf(['pods', 'pods/log', 'projects', '*/log', '*']),
    resourceNames: someOf(['a', '*'], 0),
  }),
  fc.record({ verbs: someOf(['get', 'own', '*']), nonResourceURLs: someOf(['/a', '/a/*', '/a*', '*']) }),
);
export const arbitraryRules = fc.array(arbitraryRule, { maxLength: 4 });

/** Every value that the rules can name, and on each axis one that only a wildcard reaches. */
const REQUESTS = ['get', 'own', 'other'].flatMap((verb): any[] => [
  ...['/a', '/a/x', '/ax', '/x'].map((url) => ({ verb, url })),
  ...['', 'apps', 'other'].flatMap((group) =>
    ['pods', 'pods/log', 'projects', 'other', 'other/log'].flatMap((resource) =>
      ['a', '*', 'other'].map((name) => ({ verb, group, resource, name })),
    ),
  ),
]);

/** Kubernetes' matching, written apart from the code under test. */
function matches(rule, { verb, url, group, resource, name }) {
  const has = (list = [], value) => list.includes(value) || list.includes('*');
  if (!has(rule.verbs, verb)) return false;
  if (url) return rule.nonResourceURLs?.some((each) => new RegExp(`^${each.replace('*', '.*')}$`).test(url));
  return (
    has(rule.apiGroups, group) &&
    (has(rule.resources, resource) || rule.resources?.includes(resource.replace(/.*\//, '*/'))) &&
    (!rule.resourceNames?.length || rule.resourceNames.includes(name))
  );
}

/** The positions of the requests that the rules allow. */
export const allowedBy = (rules) =>
  REQUESTS.flatMap((request, index) => (rules.some((rule) => matches(rule, request)) ? [index] : []));
