import fc from 'fast-check';
import { clusterRole, clusterRoleBinding, role, roleBinding } from './manifests';

const some = (...values) => fc.uniqueArray(fc.constantFrom(...values), { minLength: 1, maxLength: 3 });

export const randomResourceRule = fc.record(
  {
    verbs: some('get', 'list', 'create', 'delete', '*'),
    apiGroups: some('', 'apps', '*'),
    resources: some(
      'pods',
      'pods/log',
      'secrets',
      'deployments',
      'deployments/scale',
      '*/scale',
      'pods/*',
      'nodes',
      '*',
    ),
    resourceNames: some('a', 'b', '*'),
  },
  { requiredKeys: ['verbs', 'apiGroups', 'resources'], noNullPrototype: true },
);
const randomUrlRule = fc.record(
  { verbs: some('get', 'post', '*'), nonResourceURLs: some('/metrics', '/metrics/*', '/m*', '/logs', '*') },
  { noNullPrototype: true },
);
export const randomRules = fc.array(
  fc.oneof({ arbitrary: randomResourceRule, weight: 4 }, { arbitrary: randomUrlRule, weight: 1 }),
  { maxLength: 4 },
);

export const NAMESPACES = ['red', 'blue'];

/** Roles and bindings whose names, and whose subjects' names, all end in `tag`. */
export function randomEstate(tag = '', leastBindings = 1) {
  const subjects = fc.uniqueArray(
    fc.constantFrom<object>(
      { kind: 'User', name: `ann${tag}` },
      { kind: 'Group', name: `ann${tag}` },
      { kind: 'Group', name: `devs${tag}` },
      { kind: 'ServiceAccount', name: `ci${tag}`, namespace: 'red' },
    ),
    { minLength: 1, maxLength: 2 },
  );
  const clusterRoleName = fc.constantFrom(`wide0${tag}`, `wide1${tag}`, `wide2${tag}`);
  const binding = fc.record({
    subjects,
    name: clusterRoleName,
    place: fc.constantFrom('', ...NAMESPACES),
    isLocal: fc.boolean(),
    isBare: fc.boolean(),
  });
  return fc
    .record({
      wide: fc.array(randomRules, { minLength: 3, maxLength: 3 }),
      narrow: fc.array(fc.array(randomResourceRule, { maxLength: 3 }), { minLength: 2, maxLength: 2 }),
      bindings: fc.array(binding, { minLength: leastBindings, maxLength: leastBindings + 5 }),
    })
    .map(({ wide, narrow, bindings }) => [
      ...wide.map((rules, index) => clusterRole(`wide${index}${tag}`, { rules })),
      ...narrow.map((rules, index) => role(`narrow${tag}`, { metadata: { namespace: NAMESPACES[index] }, rules })),
      ...bindings.map(({ subjects: given, name, place, isLocal, isBare }, index) => {
        if (!place)
          return clusterRoleBinding(`b${index}${tag}`, { subjects: given, roleRef: { kind: 'ClusterRole', name } });
        return roleBinding(`b${index}${tag}`, {
          metadata: { namespace: place },
          // A service account with no namespace is in that of the binding.
          subjects: given.map(({ namespace, ...subject }: any) =>
            isBare || !namespace ? subject : { ...subject, namespace },
          ),
          roleRef: isLocal ? { kind: 'Role', name: `narrow${tag}` } : { kind: 'ClusterRole', name },
        });
      }),
    ]);
}
