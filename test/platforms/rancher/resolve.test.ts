import { explain } from '../../../src/review/explain';
import { estateOf } from '../../support/analysis';
import { clusterRole, globalRole, rule, template } from '../../support/manifests';

test("the local cluster's ClusterRole says nothing of an external template that is inherited downstream", () => {
  const estate = estateOf([
    clusterRole('ops', { rules: [rule('get', 'secrets')] }),
    template('ops', { context: 'cluster', external: true }),
    globalRole('everywhere', { inheritedClusterRoles: ['ops'] }),
  ]);
  expect(explain(estate, 'RoleTemplate/ops').data.rules).toMatchObject([{ resources: ['secrets'] }]);
  expect(explain(estate, 'GlobalRole/everywhere')).toMatchObject({
    data: { rules: [] },
    unknown: [expect.stringContaining('its ClusterRole in the downstream clusters is not in the input')],
  });
});
