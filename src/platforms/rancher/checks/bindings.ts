import { LOCAL_CLUSTER } from '../../../model/objects/annotations';
import { Check, forEach, ReportHere } from '../../../model/findings/check';
import { memoized } from '../../../model/support/collections';
import { derived, Estate } from '../../../model/objects/estate';
import type { Severity } from '../../../model/findings/finding';
import { isUnknown, labelOf, Manifest, mention } from '../../../model/objects/manifest';
import { didYouMean, hasPlaceholder, quote } from '../../../model/support/text';
import { duplicateBindings, generatedDuplicates, refusesDuplicates } from '../duplicates';
import { CLUSTER_BINDING, GENERATED_BY_LABEL, PROJECT, PROJECT_BINDING } from '../kinds';
import { backingNamespaces, newBackingNamespace } from '../projects';
import { templatesOf } from '../roles';
import { clusterNamed, describeClusterName } from './known-clusters';
import { projectMeantBy } from './known-projects';
import { describeContext, lacksContext } from './templates';

const TEMPLATE_BINDINGS = [CLUSTER_BINDING, PROJECT_BINDING];

function checkClusterNamespace(
  manifest: Manifest,
  field: string,
  cluster: string | undefined,
  report: ReportHere,
): void {
  if (isUnknown(manifest, field)) return;
  if (!cluster) report(field, 'clusterName is empty; give the ID of a cluster');
  else if (manifest.namespace !== cluster && !manifest.origin) {
    const actual =
      manifest.namespace === undefined ? 'it has no namespace' : `its namespace is ${quote(manifest.namespace)}`;
    report(
      '/metadata/namespace',
      `${actual}, but must be in that of its cluster; set metadata.namespace to ${quote(cluster)}`,
    );
  }
}

const configuredClusterIds = derived(({ config }) => new Set(Object.values(config.clusters ?? {}).map(({ id }) => id)));

function clusterIdFault(estate: Estate, cluster: string): { message: string; severity: Severity } | undefined {
  const ids = configuredClusterIds(estate);
  if (!cluster || cluster === LOCAL_CLUSTER || ids.has(cluster)) return undefined;
  const given = quote(cluster);
  const named = clusterNamed(estate, cluster);
  if (named) return { message: describeClusterName(cluster, named), severity: 'warning' };
  if (ids.size > 0) {
    return {
      message: `cluster ${given} is not in the config${didYouMean(cluster, ids, 'add it')}`,
      severity: 'warning',
    };
  }
  if (cluster.startsWith('c-')) return undefined;
  const message = `${given} does not look like a cluster ID such as 'c-m-7k2qx9fd'; a display name does not work`;
  return { message, severity: 'note' };
}

/**
 * rancher/webhook 0.11, in pkg/resources/management.cattle.io/v3:
 * clusterroletemplatebinding/validator.go and
 * projectroletemplatebinding/validator.go. The backing namespace: rancher/rancher 2.15,
 * pkg/controllers/managementuser/rbac/namespace_handler.go.
 */
export const BINDING_CHECKS: readonly Check[] = [
  {
    id: 'rancher-wrong-cluster-namespace',
    effect: 'refused',
    summary: 'A cluster binding or a project is not in the namespace named after its cluster.',
    remedy: 'Set `metadata.namespace` to the cluster ID.',
    run(estate, report) {
      forEach(CLUSTER_BINDING, (binding, here) =>
        checkClusterNamespace(binding, '/clusterName', binding.body.clusterName, here),
      )(estate, report);
      forEach(PROJECT, (project, here) =>
        checkClusterNamespace(project, '/spec/clusterName', project.body.spec?.clusterName, here),
      )(estate, report);
    },
  },
  {
    id: 'rancher-unknown-cluster',
    effect: 'advice',
    summary:
      "A cluster ID is a known cluster's name, is not among the configured clusters, or does not look like an ID.",
    remedy: 'Use the ID from `kubectl get clusters.management.cattle.io`, and list the cluster in the config.',
    onCreateOnly: true,
    run(estate, report) {
      const faultOf = memoized((cluster: string) => clusterIdFault(estate, cluster));
      const check = (manifest: Manifest, field: string, cluster = ''): void => {
        const fault = faultOf(cluster);
        if (fault) report(manifest, field, fault.message, fault.severity);
      };
      for (const binding of estate.managed(CLUSTER_BINDING)) check(binding, '/clusterName', binding.body.clusterName);
      for (const project of estate.managed(PROJECT))
        check(project, '/spec/clusterName', project.body.spec?.clusterName);
      for (const binding of estate.managed(PROJECT_BINDING)) {
        const { projectName = '' } = binding.body;
        if (!projectName.includes(':') || backingNamespaces(estate).has(projectName)) continue;
        check(binding, '/projectName', projectName.split(':')[0]);
      }
    },
  },
  {
    id: 'rancher-unknown-project',
    effect: 'advice',
    severity: 'warning',
    summary: "A binding's project ID is not known, and is the name of a known project or almost its ID.",
    remedy: 'Use the ID of the project. If both projects exist, list the other one in the config.',
    onCreateOnly: true,
    run: forEach(PROJECT_BINDING, ({ body: { projectName = '' } }, report, estate) => {
      if (backingNamespaces(estate).has(projectName)) return;
      const [cluster, project] = projectName.split(':');
      const meant = project && projectMeantBy(estate, cluster, project);
      if (meant) report('/projectName', `project ${quote(projectName)} is not known; did you mean ${quote(meant)}?`);
    }),
  },
  {
    id: 'rancher-unbindable-template',
    effect: 'refused',
    summary: 'A binding names a locked template, or one whose context is not that of the binding.',
    remedy: 'Bind an unlocked template of the right context, which may inherit this one.',
    onCreateOnly: true,
    run: forEach(TEMPLATE_BINDINGS, ({ body, type }, report, estate) => {
      const template = templatesOf(estate).get(body.roleTemplateName ?? '');
      if (!template) return;
      const context = type === CLUSTER_BINDING ? 'cluster' : 'project';
      const isGenerated = type === CLUSTER_BINDING && body.metadata?.labels?.[GENERATED_BY_LABEL];
      if (template.body.locked && !isGenerated) {
        report(
          '/roleTemplateName',
          `${labelOf(template)} is locked, so it cannot be bound; unlock it, or bind another`,
        );
      }
      if (lacksContext(template, context)) {
        const advice = `bind a ${context} template, which may inherit it`;
        report('/roleTemplateName', `${labelOf(template)} has ${describeContext(template)}; ${advice}`);
      }
    }),
  },
  {
    id: 'rancher-invalid-project-name',
    effect: 'refused',
    summary: '`projectName` is not of the form `cluster:project`.',
    remedy: 'Join the cluster ID and the project ID with a colon.',
    run: forEach(PROJECT_BINDING, ({ body: { projectName = '' } }, report) => {
      const [cluster, project] = projectName.split(':');
      if (!cluster || !project)
        report('/projectName', `${quote(projectName)} is not a project; write '<cluster ID>:<project ID>'`);
    }),
  },
  {
    id: 'rancher-binding-misses-project',
    effect: 'ineffective',
    putsAccessInDoubt: true,
    summary: "A project binding is outside the project's backing namespace, or its `projectName` has a third part.",
    remedy: 'Put it in the backing namespace, which `status.backingNamespace` of the project gives.',
    run: forEach(PROJECT_BINDING, ({ body: { projectName = '' }, namespace, origin }, report, estate) => {
      const known = backingNamespaces(estate).get(projectName);
      if (known !== undefined && known === namespace) return;
      const [cluster, project, ...rest] = projectName.split(':');
      if (!cluster || !project || hasPlaceholder(projectName)) return;
      if (rest.length > 0)
        return report('/projectName', `${quote(projectName)} has a third part; write '${cluster}:${project}'`);
      const possible = known ? [known] : [newBackingNamespace(cluster, project), project];
      if (origin || possible.includes(namespace ?? '') || hasPlaceholder(known)) return;
      const wanted = known
        ? quote(known)
        : `${quote(possible[0])}, or ${quote(project)} for a project from before Rancher 2.11.1`;
      report(
        '/metadata/namespace',
        `Rancher removes the access of a binding that is outside its project's backing namespace; use ${wanted}`,
      );
    }),
  },
  {
    id: 'rancher-duplicate-binding',
    effect: 'refused',
    putsAccessInDoubt: false,
    summary: 'Another binding gives the same subject the same template in the same cluster or project.',
    remedy: 'Keep one of them.',
    onCreateOnly: true,
    run(estate, report) {
      for (const { binding, other, field } of duplicateBindings(estate)) {
        if (!refusesDuplicates(estate, binding.type)) continue;
        report(
          binding,
          field,
          `${mention(other)} already gives this subject this role here, and Rancher refuses the second; keep one`,
        );
      }
    },
  },
  {
    id: 'rancher-redundant-binding',
    effect: 'advice',
    summary: 'Another binding grants the same, so removing just one of them revokes nothing.',
    remedy: 'Keep one of them.',
    onCreateOnly: true,
    run(estate, report) {
      for (const { binding, other, field, refusedSince } of duplicateBindings(estate)) {
        if (refusesDuplicates(estate, binding.type)) continue;
        const later = refusedSince ? `, which Rancher ${refusedSince} refuses` : '';
        report(binding, field, `${mention(other)} grants the same${later}; keep one`);
      }
      for (const { binding, other, template } of generatedDuplicates(estate)) {
        const isRefused = refusesDuplicates(estate, CLUSTER_BINDING);
        const outcome = isRefused
          ? 'so Rancher refuses the cluster binding that it generates for this one'
          : 'so removing one of them does not revoke it';
        const clash = `${mention(other)} already gives this subject the inherited ${quote(template)}`;
        report(
          binding,
          '/globalRoleName',
          `${clash}, ${outcome}; grant it in one place`,
          isRefused ? 'warning' : 'note',
        );
      }
    },
  },
];
