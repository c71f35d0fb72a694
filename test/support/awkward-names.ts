import { clusterRole, clusterRoleBinding, rule } from './manifests';

/** Names that some format would take for markup, a formula or a new line. */
export const AWKWARD = [
  'a|b',
  '</script><script>alert(1)</script>',
  '=1+1',
  'two\n::error::lines',
  '[x](https://example.com) *y* `z` @all #1',
  '"] --> evil["\\',
];

/** For each name: a role, a binding, a group, a resource and a reason that hold it. */
export const awkwardManifests = () =>
  AWKWARD.flatMap((name) => [
    clusterRole(name.replace(/[/%]/g, ''), { rules: [rule('get', 'secrets', '', { resourceNames: [name] })] }),
    clusterRoleBinding(name.replace(/[/%]/g, ''), {
      metadata: { annotations: { 'cdk8s-rbac/reason': name } },
      roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: name.replace(/[/%]/g, '') },
      subjects: [{ kind: 'Group', name }],
    }),
  ]);

/** As reports show a name. */
export const shown = (name) => name.replace('\n', '\\n');
