import { checksOf } from '../support/analysis';
import { template } from '../support/manifests';

test('a read-as annotation that names nothing we know does not hide an object from its checks', () => {
  const metadata = { annotations: { 'cdk8s-rbac/read-as': 'example.com/v1' } };
  expect(checksOf([template('a', { metadata, roleTemplateNames: ['gone'] })])).toEqual(['rancher-missing-role']);
});
