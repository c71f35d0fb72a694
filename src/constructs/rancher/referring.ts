import { Annotation } from '../../model/objects/annotations';
import { refuseArgument } from '../arguments';
import type { Cluster } from './cluster';
import type { IProject } from './project';
import type { IGlobalRole, IRoleTemplate } from './references';

const DEFINED_ELSEWHERE = Symbol.for('cdk8s-rbac.definedElsewhere');

/** Marks a reference as one to `Kind/name`, which the user says exists outside the app. */
export function definedElsewhere<T extends object>(reference: T, label: string): T {
  return Object.assign(reference, { [DEFINED_ELSEWHERE]: label });
}

/** The annotation that tells the checks which of an object's references are defined elsewhere. Empty if none is. */
export function elsewhereAnnotation(references: readonly object[]): Record<string, string> {
  const labels = references.flatMap((reference) =>
    DEFINED_ELSEWHERE in reference ? [String(reference[DEFINED_ELSEWHERE])] : [],
  );
  return labels.length > 0 ? { [Annotation.DEFINED_ELSEWHERE]: [...new Set(labels)].sort().join(',') } : {};
}

export function templateNameOf(template: IRoleTemplate): string {
  const name = template?.roleTemplateName;
  return typeof name === 'string' ? name : refuseArgument('the role', template, 'a RoleTemplate or a BuiltInTemplate');
}

export function globalRoleNameOf(role: IGlobalRole): string {
  const name = role?.globalRoleName;
  return typeof name === 'string' ? name : refuseArgument('the role', role, 'a GlobalRole or a BuiltInGlobalRole');
}

export function requireProject(project: IProject): IProject {
  return project?.backingNamespace
    ? project
    : refuseArgument('the project', project, 'a Project, or Project.fromId(…)');
}

export function clusterIdOf(cluster: Cluster): string {
  return cluster?.id ?? refuseArgument('the cluster', cluster, 'a Cluster, such as Cluster.fromId(…)');
}
