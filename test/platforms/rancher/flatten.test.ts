import fc from 'fast-check';
import { Flattener } from '../../../src/platforms/rancher/flatten';
import { templatesOf } from '../../../src/platforms/rancher/roles';
import { explain } from '../../../src/review/explain';
import { estateOf } from '../../support/analysis';
import { allowedBy, arbitraryRules, SEEDED } from '../../support/arbitrary-rules';
import { rule, template } from '../../support/manifests';

const node = fc.record({
  context: fc.constantFrom('project', 'cluster', ''),
  rules: arbitraryRules,
  parents: fc.array(fc.nat(5), { maxLength: 3 }),
  external: fc.constantFrom(false, false, false, true),
});

/** Templates that inherit earlier ones or a built-in, so that diamonds occur and cycles do not. */
const graphs = fc.array(node, { minLength: 2, maxLength: 6 }).map((nodes) =>
  nodes.map(({ parents, ...fields }, index) =>
    template(`t${index}`, {
      ...fields,
      roleTemplateNames: parents.map((parent) => (parent < index ? `t${parent}` : 'services-view')),
    }),
  ),
);

function flattened(manifests, config?) {
  const estate = estateOf(manifests, config);
  const flattener = new Flattener(estate);
  return manifests.map((each) => {
    const flat = flattener.flatten(templatesOf(estate).get(each.metadata.name));
    return flat ? { ...each, rules: flat.rules, roleTemplateNames: flat.parents } : each;
  });
}

/** Rancher's search for an owner, which follows only templates of the binding's context. */
function owns(manifests, name, context) {
  const found = manifests.find(({ metadata }) => metadata.name === name);
  return (
    found?.context === context &&
    (found.rules.some(({ verbs, resources }) => verbs.includes('own') && resources?.includes('projects')) ||
      found.roleTemplateNames.some((parent) => owns(manifests, parent, context)))
  );
}

function meaning(manifests) {
  const estate = estateOf(manifests);
  return manifests.map(({ metadata: { name } }) => {
    const { data, unknown } = explain(estate, `RoleTemplate/${name}`);
    const owner = ['project', 'cluster'].map((context) => owns(manifests, name, context));
    return { allowed: allowedBy(data.rules), unknown: [...unknown].sort(), owner };
  });
}

test('flattening never changes what is allowed, what is unknown or who is an owner', () => {
  fc.assert(
    fc.property(graphs, (manifests) => expect(meaning(flattened(manifests))).toEqual(meaning(manifests))),
    SEEDED,
  );
});

test.each([
  ['an ordinary parent is copied', {}, []],
  ['an external parent stays', { external: true }, ['parent']],
  ['an owner of another context stays', { context: 'cluster', rules: [rule('own', 'clusters')] }, ['parent']],
])('%s', (_, fields, parents) => {
  const child = template('child', { roleTemplateNames: ['view', 'parent'] });
  expect(flattened([child, template('parent', fields)])[0].roleTemplateNames).toEqual(['view', ...parents]);
});

test.each([
  ['project', 'cluster', rule('get', 'nodes'), ['parent']],
  ['cluster', 'project', rule('get', 'projects', 'management.cattle.io'), ['parent']],
  ['project', 'cluster', rule('get', 'pods'), []],
  ['project', 'project', rule('get', 'nodes'), []],
])('under aggregation, a %s template with a %s parent that has %j keeps %j', (own, context, held, parents) => {
  const manifests = [
    template('child', { context: own, roleTemplateNames: ['parent'] }),
    template('parent', { context, rules: [held] }),
  ];
  const config = { rancherFeatures: { 'aggregated-roletemplates': true } };
  expect(flattened(manifests, config)[0].roleTemplateNames).toEqual(parents);
});
