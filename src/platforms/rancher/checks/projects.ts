import { LOCAL_CLUSTER } from '../../../model/objects/annotations';
import { Check, forEach } from '../../../model/findings/check';
import { pointer } from '../../../model/support/json';
import { annotationOf, Manifest, mention } from '../../../model/objects/manifest';
import { quote } from '../../../model/support/text';
import { CREATOR_ID, CREATOR_PRINCIPAL, NO_CREATOR_RBAC, PROJECT } from '../kinds';
import { backingNamespaces, projectIdOf, statedBackingNamespace } from '../projects';
import { lacksPrincipal } from '../users';
import { NAMESPACE_CHECKS, namespacesIn } from './namespaces';

/** Above this, Rancher shortens `<project>-projectmember` in one place and not in another. */
const LONGEST_SAFE_NAME = 49;

/**
 * rancher/webhook 0.11, in pkg/resources/management.cattle.io/v3:
 * project/validator.go and project/mutator.go. The limits on names are
 * deduced from rancher/rancher 2.15, pkg/controllers/management/auth/project_cluster and pkg/rbac/common.go.
 */
export const PROJECT_CHECKS: readonly Check[] = [
  {
    id: 'rancher-project-without-spec',
    effect: 'refused',
    summary: 'A project has no `spec`.',
    remedy: 'Add `spec.clusterName` and `spec.displayName`.',
    run: forEach(PROJECT, ({ body }, report) => {
      if (!body.spec) report('/spec', 'the project has no spec; add spec.clusterName and spec.displayName');
    }),
  },
  {
    id: 'rancher-backing-namespace-taken',
    effect: 'refused',
    summary: "A new project's backing namespace is defined as a Namespace, or belongs to another project.",
    remedy: 'Let Rancher create the namespace, or rename the project.',
    onCreateOnly: true,
    run(estate, report) {
      const namespaces = namespacesIn(estate).filter(({ destination }) => destination === LOCAL_CLUSTER);
      const owners = new Map<string, Manifest>(namespaces.map((namespace) => [namespace.name, namespace]));
      const projects = estate.all(PROJECT);
      for (const project of [...projects.filter((each) => each.exists), ...projects.filter((each) => !each.exists)]) {
        const namespace = backingNamespaces(estate).get(projectIdOf(project)) ?? '';
        const owner = owners.get(namespace);
        const isItself =
          owner?.type === PROJECT && owner.name === project.name && owner.namespace === project.namespace;
        if (!owner) owners.set(namespace, project);
        else if (!isItself && !statedBackingNamespace(project)) {
          const advice = owner.type === PROJECT ? 'rename the project' : 'remove that, and let Rancher create it';
          report(
            project,
            '/metadata/name',
            `its backing namespace ${quote(namespace)} is taken by ${mention(owner)}; ${advice}`,
          );
        }
      }
    },
  },
  {
    id: 'rancher-creator-annotations',
    effect: 'refused',
    summary: "A project's creator annotations contradict each other.",
    remedy: 'Remove the annotation that the message names.',
    onCreateOnly: true,
    run: forEach(PROJECT, (project, report, estate) => {
      const at = (key: string): string => pointer('metadata', 'annotations', key);
      const creator = annotationOf(project, CREATOR_ID);
      if (creator !== undefined && annotationOf(project, NO_CREATOR_RBAC) !== undefined) {
        report(at(NO_CREATOR_RBAC), `${NO_CREATOR_RBAC} and ${CREATOR_ID} cannot be used together; keep one`);
      }
      const principal = annotationOf(project, CREATOR_PRINCIPAL);
      // rancher/webhook 0.11, pkg/resources/common/validation.go.
      if (creator && principal && lacksPrincipal(estate, creator, principal)) {
        report(
          at(CREATOR_PRINCIPAL),
          `${quote(principal)} is not a principal of the creator ${quote(creator)}; correct it, or remove it`,
        );
      }
      if (!creator && principal) {
        report(at(CREATOR_PRINCIPAL), `${CREATOR_PRINCIPAL} needs ${CREATOR_ID}; add that, or remove this`);
      }
    }),
  },
  {
    id: 'rancher-project-name-has-dot',
    effect: 'ineffective',
    summary: "A project's name contains a dot, so its backing namespace cannot be created.",
    remedy: 'Use hyphens.',
    run: forEach(PROJECT, ({ name }, report) => {
      if (!name.includes('.')) return;
      report('/metadata/name', `${quote(name)} becomes part of a namespace, which cannot contain a dot; use hyphens`);
    }),
  },
  {
    id: 'rancher-long-project-name',
    effect: 'advice',
    summary: `A project's name is over ${LONGEST_SAFE_NAME} characters, where Rancher shortens derived names inconsistently.`,
    remedy: 'Shorten the name, and keep the long form as the display name.',
    onCreateOnly: true,
    run: forEach(PROJECT, ({ name }, report) => {
      if (name.length <= LONGEST_SAFE_NAME) return;
      report(
        '/metadata/name',
        `the name has ${name.length} characters; at most ${LONGEST_SAFE_NAME} are known to be safe`,
      );
    }),
  },
  ...NAMESPACE_CHECKS,
];
