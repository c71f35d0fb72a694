import { cli } from '../support/cli';
import { requiredFolder } from '../support/files';

function findingsIn(path) {
  const { findings } = cli(requiredFolder('CDK8S_RBAC_SAMPLES'), 'check', '--format', 'json', path).json();
  return findings.filter(({ effect }) => effect !== 'risk').map(({ check, object }) => `${check} ${object}`);
}

test('real Rancher manifests draw only the findings that they deserve', () => {
  expect(findingsIn('rancher')).toEqual([
    'rancher-missing-role GlobalRoleBinding/grb-restricted-admins',
    'rancher-project-inherits-cluster RoleTemplate/virtual-cluster-admin',
    'rancher-differs-under-aggregation RoleTemplate/virtual-cluster-admin',
  ]);
});

test('a role in another file is missing when that file is left out', () => {
  expect(findingsIn('rancher/sylva-global-role-bindings.yaml')).toContain(
    'rancher-missing-role GlobalRoleBinding/grb-all-clusters-owners-all-clusters-owner',
  );
});
