import type { Estate } from '../../model/objects/estate';
import type { Subject } from '../../model/access/grant';
import type { Guard } from '../../model/access/guard';
import type { Posed } from '../../model/access/judge';
import { printable } from '../../model/support/text';
import { azureQuestion } from '../../platforms/azure/access/question';
import type { AzureRequest, AzureRight } from '../../platforms/azure/access/rows';
import { EVERY_CLUSTER, Place } from '../../platforms/kubernetes/place';
import { kubernetesQuestion } from '../../platforms/clusters/questions';
import { withImpliedGroups } from '../../platforms/common/askers';
import { subjectGiven } from '../../platforms/common/subjects';
import { serviceAccountUser } from '../../platforms/kubernetes/rows';
import { doubtAboutPlace, doubtAboutRequest, doubtAboutSubject } from '../../review/names';
import { refuseArgument } from '../arguments';
import type { Principal } from '../principal';
import { Rules } from '../rules';
import type { NamedQuestion, NamedRequest } from './by-name';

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
    this.posed = pose(estate, request, (warning) => this.warnings.push(warning));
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

  /** The request as a guardrail would state it. With no cluster named, it is about every cluster. */
  toGuard(): Guard {
    const { access, asked, isPlaceNamed } = this.posed;
    const { rancher, cluster, project, namespace } = this.request;
    const everywhere = EVERY_CLUSTER.map((place) => ({ ...place, rancher }));
    let places: unknown[] = rancher === undefined ? [] : everywhere;
    if (isPlaceNamed) places = [asked.place];
    if (namespace && !(cluster ?? project))
      places = everywhere.map((each) => ({ ...(asked.place as Place), ...each, kind: (asked.place as Place).kind }));
    if (this.isAzure) {
      const { action, plane } = asked.request as AzureRequest;
      const right: AzureRight = {
        permission: { [plane === 'data' ? 'dataActions' : 'actions']: [action] },
        conditions: [],
      };
      return { places, rights: [right] };
    }
    return { ...access.domain.guardFor(asked.request, asked.place), places };
  }

  /**
   * Throws for a name that is misspelt, since the answer for it is no whatever the app grants.
   * @param isStrict Whether a name that is only probably wrong throws too.
   */
  refuseUnknownNames(principals: readonly Principal[], isStrict: boolean): void {
    if (this.request.allowUnknownNames === true) return;
    const { estate } = this;
    const { access, asked, isPlaceNamed } = this.posed;
    const ofSubjects = principals.flatMap((each) => doubtAboutSubject(estate, each.id, this.subjectsOf(each)) ?? []);
    const ofRequest = doubtAboutRequest(access, asked.request);
    const ofPlace = isPlaceNamed ? doubtAboutPlace(estate, access.domain, asked.place) : undefined;
    const certain = [
      ofSubjects.find(({ level }) => level !== 'unknown'),
      ofRequest?.level === 'wrong' ? ofRequest : undefined,
    ];
    const likely = [ofSubjects.at(0), ofRequest, ofPlace?.level === 'unknown' ? undefined : ofPlace];
    const texts = (isStrict ? likely : certain).map((doubt) => doubt?.text);
    const [fault] = [...texts, ...(isStrict ? this.warnings : [])].filter((text) => text !== undefined);
    if (fault)
      throw new Error(`${fault}${fault.endsWith('?') ? '' : '.'} If the name is right, set allowUnknownNames.`);
    // A namespace or a scope that the app does not name may exist anyway.
    if (ofPlace) console.warn(`warning: ${printable(ofPlace.text)}`);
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
