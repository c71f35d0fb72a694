import { Testing } from 'cdk8s';
import { bundles } from '../../src';
import { qualifiedResource } from '../../src/model/rules/rule';
import { mergeRules } from '../../src/model/rules/rule-merge';
import { table, writePage } from './markdown';

export function writeStandardRolesPage(): void {
  const chart = Testing.chart();
  const sections = (['viewer', 'developer', 'operator', 'auditor', 'ciDeployer'] as const).flatMap((method) => {
    const role = bundles.StandardRoles[method](chart);
    const { description, context, roleTemplateNames: [parent] = [], rules } = role.apiObject.toJson();
    const byVerbs = new Map<string, string[]>();
    for (const { verbs, apiGroups = [], resources = [] } of mergeRules(rules)) {
      const names = apiGroups.flatMap((group) =>
        resources.map((resource) => `\`${qualifiedResource(group, resource)}\``),
      );
      byVerbs.set(verbs.join(', '), [...(byVerbs.get(verbs.join(', ')) ?? []), ...names]);
    }
    return [
      `## ${role.name}`,
      `\`StandardRoles.${method}(scope)\`, bound in a ${context}. ${description}${parent ? ` It inherits \`${parent}\`, and adds:` : ''}`,
      table(
        ['Verbs', 'Resources'],
        [...byVerbs].map(([verbs, names]) => [verbs, names.join(', ')]),
      ),
    ];
  });
  writePage('standard-roles', [
    '# Standard roles',
    'Each grants exactly what its table lists. Rancher also lets every member see the project, its namespaces and its ' +
      "cluster, and gives whoever may create namespaces every verb on the project's Namespace objects. Whoever writes " +
      'workloads can mount the secrets beside them.',
    ...sections,
  ]);
}
