import type { Estate } from '../../model/objects/estate';
import type { Subject } from '../../model/access/grant';
import type { Guard } from '../../model/access/guard';
import type { Posed } from '../../model/access/judge';
import type { Request, Rule } from '../../model/rules/rule';
import type { AzureRequest, AzureRight } from '../../platforms/azure/access/rows';
import type { Scope } from '../../platforms/azure/arm/scopes';
import { EVERY_CLUSTER, Place } from '../../platforms/clusters/place';
import { subjectGiven } from '../../platforms/common/subjects';
import { serviceAccountUser } from '../../platforms/kubernetes/rows';
import { azureQuestion, kubernetesQuestion, withImpliedGroups } from '../../platforms/questions';
import { refuseArgument } from '../arguments';
import type { Principal } from '../principal';
import { Rules } from '../rules';
import type { NamedQuestion, NamedRequest } from './by-name';
import { asSentence, azureFault, placeFault, requestFault } from './known-names';
import { subjectFault } from './known-subjects';

const TEXTS = {
  rancher: "a Rancher's name",
  namespace: "a namespace's name, such as namespace.name",
  azureAction: 'a string',
} as const;

/** A request of the user's, read against one estate. */
export class Asked {
  readonly posed: Posed;
  private readonly isAzure: boolean;
  /** What the CLI would warn of: reasons why no role can allow the request. */
  private readonly warnings: string[] = [];

  constructor(
    private readonly estate: Estate,
    private readonly request: NamedRequest,
  ) {
    for (const [key, wanted] of Object.entries(TEXTS)) {
      const value = request[key as keyof typeof TEXTS];
      if (typeof (value ?? '') !== 'string') refuseArgument(`the ${key} of a question`, value, wanted);
    }
    this.isAzure = Boolean(request.azureAction);
    this.posed = pose(estate, request, (warning) => this.warnings.push(asSentence(warning)));
  }

  /** The request and its place, in words. */
  describe(): string {
    const { access, asked } = this.posed;
    return `${access.domain.describeRequest(asked.request)} in ${access.domain.describePlace(this.estate, asked.place)}`;
  }

  /** The names under which bindings know one principal. */
  subjectsOf(principal: Principal): Subject[] {
    if (!principal?.id) refuseArgument('the principal', principal, 'a Principal');
    const { id, _rancher: rancher, _azure: azure } = principal;
    if (!rancher) {
      const kind = azure?.principalType === 'Group' ? 'group' : 'servicePrincipal';
      const { name, key } = azure?.principalIdFromConfig ?? {};
      if (name === undefined) return [{ kind, name: azure?.principalId ?? id }];
      // Whoever the ConfigMap names is known only by the assignments that read it.
      return this.posed.access.rows
        .map(({ subject }) => subject)
        .filter(({ configMap }) => configMap?.name === name && configMap.key === key);
    }
    const [namespace, name] = rancher.serviceAccount?.split(':') ?? [];
    const users = [rancher.userName, rancher.userPrincipalName, name && serviceAccountUser(namespace, name)];
    const group = rancher.groupPrincipalName ?? rancher.groupName;
    if (group) return [{ kind: 'group', name: group }];
    return users.flatMap((user) => (user ? subjectGiven(this.estate, 'user', user) : []));
  }

  /** A principal with all of its groups. */
  identityOf({ principal, groups }: Pick<NamedQuestion, 'principal' | 'groups'>): Subject[] {
    if (!Array.isArray(groups ?? [])) refuseArgument('the groups of a question', groups, 'a list');
    const given = [principal, ...(groups ?? [])].flatMap((each) => this.subjectsOf(each));
    return withImpliedGroups(this.posed.access, given);
  }

  /** The request as a guardrail would state it. With no place named, it is about every cluster. */
  toGuard(): Guard {
    const { access, asked, isPlaceNamed } = this.posed;
    const { rancher } = this.request;
    const everywhere = rancher === undefined ? [] : EVERY_CLUSTER.map((place) => ({ ...place, rancher }));
    const places = isPlaceNamed ? [asked.place] : everywhere;
    if (this.isAzure) {
      const { action, plane } = asked.request as AzureRequest;
      const right: AzureRight = {
        permission: { [plane === 'data' ? 'dataActions' : 'actions']: [action] },
        conditions: [],
      };
      return { places, rights: [right] };
    }
    const requests = [asked.request, ...access.domain.equivalentsOf(asked.request).map(({ request }) => request)];
    const rights = requests.map((request) => ({ rule: ruleFor(request as Request), doubt: undefined }));
    return { places, rights };
  }

  /**
   * Throws for a name that is misspelt, since the answer for it is no whatever the app grants.
   * @param isStrict Whether a name that is only probably wrong throws too.
   */
  refuseUnknownNames(principals: readonly Principal[], isStrict: boolean): void {
    if (this.request.allowUnknownNames === true) return;
    const fault =
      principals
        .map((each) => subjectFault(this.estate, each.id, this.subjectsOf(each), isStrict))
        .find((each) => each !== undefined) ?? this.requestFault(isStrict);
    if (fault) throw new Error(`${fault} If the name is right, set allowUnknownNames.`);
  }

  private requestFault(isStrict: boolean): string | undefined {
    const { estate } = this;
    const { request, place } = this.posed.asked;
    if (this.isAzure && !isStrict) return undefined;
    if (this.isAzure) return azureFault(estate, request as AzureRequest, place as Scope) ?? this.warnings.at(0);
    const isClusterNamed = Boolean(this.request.cluster ?? this.request.project);
    return (
      requestFault(estate, request as Request, isStrict) ??
      (isStrict ? placeFault(estate, place as Place, isClusterNamed) : undefined)
    );
  }
}

function pose(estate: Estate, request: NamedRequest, warn: (warning: string) => void): Posed {
  const { verb, resource, azureAction, azureScope, cluster, project, namespace } = request;
  if (azureAction && azureScope && !(verb ?? resource ?? request.rancher ?? cluster ?? project ?? namespace)) {
    return azureQuestion(estate, azureAction, azureScope, request.azureDataAction, warn);
  }
  if (!verb || !resource || azureAction || azureScope) {
    throw new Error(
      'a request needs either verb and resource, or azureAction and azureScope, and nothing of the other',
    );
  }
  const [{ apiGroups, resources, resourceNames = [], nonResourceURLs }] = Rules.allow([verb], resource).policyRules;
  if (resourceNames.length > 1) throw new Error('a request is for one object; ask about each name in turn');
  const target = nonResourceURLs
    ? { nonResourceURL: nonResourceURLs[0] }
    : { apiGroup: apiGroups?.[0], resource: resources?.[0], resourceName: resourceNames.at(0) };
  return kubernetesQuestion(estate, { verb: verb.name, ...target }, request);
}

function ruleFor({ verb, apiGroup = '', resource = '', resourceName, nonResourceURL }: Request): Rule {
  if (nonResourceURL !== undefined) return { verbs: [verb], nonResourceURLs: [nonResourceURL] };
  return {
    verbs: [verb],
    apiGroups: [apiGroup],
    resources: [resource],
    resourceNames: resourceName ? [resourceName] : [],
  };
}
