import type {
  AccessQuestion,
  AccessRequest,
  ExclusiveAccess,
  IClusterRef,
  IProjectRef,
  IScopeRef,
} from '../access-request';
import { refuseArgument, requireText } from '../arguments';
import type { Scope } from '../azure/scope';
import { azurePrincipalOf, clusterPrincipalOf, IPrincipal, Principal } from '../principal';
import type { IProject } from '../rancher/project';

/** A request whose places are text, as on the command line. */
export interface NamedRequest extends AccessRequest {
  readonly cluster?: string;
  readonly project?: string;
  readonly azureScope?: string;
}

export type NamedQuestion = AccessQuestion & NamedRequest & { readonly principal: Principal };
export type NamedExclusiveAccess = NamedRequest & { readonly principals: Principal[] };

export function namedRequest<T extends AccessRequest>(request: T): T & NamedRequest {
  const { cluster, project, azureScope } = request;
  return {
    ...request,
    cluster: cluster && clusterNameOf(cluster),
    project: project && projectNameOf(project),
    azureScope: azureScope && scopeNameOf(azureScope),
  };
}

export function namedQuestion(question: AccessQuestion): NamedQuestion {
  return { ...namedRequest(question), principal: askerOf(question, question.principal) };
}

export function namedExclusiveAccess(access: ExclusiveAccess): NamedExclusiveAccess {
  if (!Array.isArray(access.principals))
    refuseArgument('the principals', access.principals, 'a list, which may be empty');
  return { ...namedRequest(access), principals: access.principals.map((each) => askerOf(access, each)) };
}

function askerOf({ azureAction }: AccessRequest, given: IPrincipal): Principal {
  return azureAction ? azurePrincipalOf(given) : clusterPrincipalOf(given);
}

export function clusterNameOf(cluster: string | IClusterRef): string {
  if (typeof cluster === 'string') return requireText('a cluster', cluster);
  // A principal has an `id` too.
  if (typeof cluster?.id === 'string' && !('principal' in cluster)) return cluster.id;
  return refuseArgument('the cluster', cluster, 'a Cluster, its ID or its configured name');
}

function projectNameOf(project: string | IProjectRef): string {
  if (typeof project === 'string') return project;
  const { projectId, cluster } = project as Partial<IProject>;
  if (typeof projectId !== 'string') refuseArgument('the project', project, 'a Project, its ID or its name');
  return cluster ? `${cluster.id}:${projectId}` : projectId;
}

function scopeNameOf(scope: string | IScopeRef): string {
  if (typeof scope === 'string') return scope;
  const { armId, _reference: reference, _namespace: namespace } = scope as Partial<Scope>;
  if (armId !== undefined) return armId;
  if (!reference) refuseArgument('the azureScope', scope, 'an azure.Scope, or its ID');
  return `${reference.kind}/${reference.name}${namespace ? ` in ${namespace}` : ''}`;
}
