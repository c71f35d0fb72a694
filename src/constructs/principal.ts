import type { SubjectFields } from '../platforms/rancher/kinds';
import { parsePrincipal } from '../platforms/rancher/principals';
import { isPulumiStandIn, refuseArgument, refusePulumiOutput, requireText } from './arguments';
import { AzureIdentity, guid, PrincipalType, typed } from './entra-identity';

/** Whoever can be given access: a `Principal`, or a construct that has one, such as a workload identity. */
export interface IPrincipal {
  /** Who it is. */
  readonly principal: Principal;
}

/**
 * A user, group or workload that can be given access. Entra users and groups serve both Rancher and Azure.
 *
 * @example
 * project.grant(rancher.BuiltInTemplate.WORKLOADS_VIEW, Principal.oktaGroup('Payments'));
 */
export class Principal implements IPrincipal {
  /** An Entra ID (Azure AD) user, by object ID. */
  static entraUser(objectId: string): Principal {
    const id = guid(objectId);
    return new Principal(
      `azuread_user://${id}`,
      { userPrincipalName: `azuread_user://${id}` },
      { principalType: 'User', principalId: id },
    );
  }

  /** An Entra ID (Azure AD) group, by object ID. */
  static entraGroup(objectId: string): Principal {
    const id = guid(objectId);
    return new Principal(
      `azuread_group://${id}`,
      { groupPrincipalName: `azuread_group://${id}` },
      { principalType: 'Group', principalId: id },
    );
  }

  /** An Entra service principal or a managed identity, by object ID and not by client ID. For Azure only. */
  static entraServicePrincipal(objectId: string): Principal {
    return Principal.entraObject(PrincipalType.SERVICE_PRINCIPAL, objectId);
  }

  /** Any other Entra object, such as a device or a group of another tenant, by object ID. For Azure only. */
  static entraObject(principalType: PrincipalType, objectId: string): Principal {
    const principalId = guid(objectId);
    return new Principal(principalId, undefined, { ...typed(principalType), principalId });
  }

  /**
   * An Entra principal whose object ID is in a ConfigMap beside the assignment, where ASO exports those of the
   * identities that it makes. For Azure only.
   * @param principalType By default a service principal, which is what a managed identity is.
   */
  static fromConfigMap(name: string, key: string, principalType?: PrincipalType): Principal {
    const principalIdFromConfig = { name: requireText('a ConfigMap name', name), key: requireText('a key', key) };
    const identity = { ...typed(principalType ?? PrincipalType.SERVICE_PRINCIPAL), principalIdFromConfig };
    return new Principal(`ConfigMap/${name}[${key}]`, undefined, identity);
  }

  /** A user of the GitHub provider, by numeric ID. */
  static githubUser(id: number): Principal {
    return Principal.user('github_user', numeric(id));
  }

  /** A team of the GitHub provider, by numeric ID. */
  static githubTeam(id: number): Principal {
    return Principal.group('github_team', numeric(id));
  }

  /** An organization of the GitHub provider, by numeric ID. */
  static githubOrg(id: number): Principal {
    return Principal.group('github_org', numeric(id));
  }

  /** A user of the GitHub App provider, by numeric ID. */
  static githubAppUser(id: number): Principal {
    return Principal.user('githubapp_user', numeric(id));
  }

  /** A team of the GitHub App provider, by numeric ID. */
  static githubAppTeam(id: number): Principal {
    return Principal.group('githubapp_team', numeric(id));
  }

  /** An organization of the GitHub App provider, by numeric ID. */
  static githubAppOrg(id: number): Principal {
    return Principal.group('githubapp_org', numeric(id));
  }

  /** An Active Directory user, by distinguished name. */
  static activeDirectoryUser(distinguishedName: string): Principal {
    return Principal.user('activedirectory_user', distinguishedName);
  }

  /** An Active Directory group, by distinguished name. */
  static activeDirectoryGroup(distinguishedName: string): Principal {
    return Principal.group('activedirectory_group', distinguishedName);
  }

  /** An OpenLDAP user, by distinguished name. */
  static openLdapUser(distinguishedName: string): Principal {
    return Principal.user('openldap_user', distinguishedName);
  }

  /** An OpenLDAP group, by distinguished name. */
  static openLdapGroup(distinguishedName: string): Principal {
    return Principal.group('openldap_group', distinguishedName);
  }

  /** A FreeIPA user, by distinguished name. */
  static freeIpaUser(distinguishedName: string): Principal {
    return Principal.user('freeipa_user', distinguishedName);
  }

  /** A FreeIPA group, by distinguished name. */
  static freeIpaGroup(distinguishedName: string): Principal {
    return Principal.group('freeipa_group', distinguishedName);
  }

  /** An Okta user, by the value of the UID attribute. */
  static oktaUser(uid: string): Principal {
    return Principal.user('okta_user', uid);
  }

  /** An Okta group, by its value in the groups attribute. */
  static oktaGroup(name: string): Principal {
    return Principal.group('okta_group', name);
  }

  /** A Ping user, by the value of the UID attribute. */
  static pingUser(uid: string): Principal {
    return Principal.user('ping_user', uid);
  }

  /** A Ping group, by its value in the groups attribute. */
  static pingGroup(name: string): Principal {
    return Principal.group('ping_group', name);
  }

  /** An AD FS user, by the value of the UID attribute. */
  static adfsUser(uid: string): Principal {
    return Principal.user('adfs_user', uid);
  }

  /** An AD FS group, by its value in the groups attribute. */
  static adfsGroup(name: string): Principal {
    return Principal.group('adfs_group', name);
  }

  /** A Keycloak (SAML) user, by the value of the UID attribute. */
  static keycloakSamlUser(uid: string): Principal {
    return Principal.user('keycloak_user', uid);
  }

  /** A Keycloak (SAML) group, by its value in the groups attribute. */
  static keycloakSamlGroup(name: string): Principal {
    return Principal.group('keycloak_group', name);
  }

  /** A Shibboleth user, by the value of the UID attribute. */
  static shibbolethUser(uid: string): Principal {
    return Principal.user('shibboleth_user', uid);
  }

  /** A Shibboleth group, by its value in the groups attribute. */
  static shibbolethGroup(name: string): Principal {
    return Principal.group('shibboleth_group', name);
  }

  /** A Generic OIDC user, by the `sub` claim. */
  static genericOidcUser(subject: string): Principal {
    return Principal.user('genericoidc_user', subject);
  }

  /** A Generic OIDC group, by its name in the groups claim. */
  static genericOidcGroup(name: string): Principal {
    return Principal.group('genericoidc_group', name);
  }

  /** A Keycloak (OIDC) user, by the `sub` claim. */
  static keycloakOidcUser(subject: string): Principal {
    return Principal.user('keycloakoidc_user', subject);
  }

  /** A Keycloak (OIDC) group, by its name in the groups claim. */
  static keycloakOidcGroup(name: string): Principal {
    return Principal.group('keycloakoidc_group', name);
  }

  /** An Amazon Cognito user, by the `sub` claim. */
  static cognitoUser(subject: string): Principal {
    return Principal.user('cognito_user', subject);
  }

  /** An Amazon Cognito group, by its name in the groups claim. */
  static cognitoGroup(name: string): Principal {
    return Principal.group('cognito_group', name);
  }

  /** An `oidc` provider user, by the `sub` claim. */
  static oidcUser(subject: string): Principal {
    return Principal.user('oidc_user', subject);
  }

  /** An `oidc` provider group, by its name in the groups claim. */
  static oidcGroup(name: string): Principal {
    return Principal.group('oidc_group', name);
  }

  /** A Google user, by unique ID and not by address. */
  static googleUser(id: string): Principal {
    return Principal.user('googleoauth_user', id);
  }

  /** A Google group, by unique ID and not by address. */
  static googleGroup(id: string): Principal {
    return Principal.group('googleoauth_group', id);
  }

  /**
   * A Rancher user, by the name of the User object, such as `u-k3m9x`. It is not the login name.
   * @param principalId The same user's principal ID, to emit beside the name. By default Rancher fills it in.
   */
  static rancherUser(userName: string, principalId?: string): Principal {
    refusePulumiOutput('a principal ID', principalId);
    return new Principal(requireText('a user name', userName), { userName, userPrincipalName: principalId });
  }

  /** One of Rancher's own local groups, or a Kubernetes group by its exact name. */
  static rancherGroup(groupName: string): Principal {
    return new Principal(requireText('a group name', groupName), { groupName });
  }

  /** A service account, for a project binding. Rancher has deprecated these, and by default grants them nothing. */
  static serviceAccount(namespace: string, name: string): Principal {
    const serviceAccount = `${requireText('a namespace', namespace)}:${requireText('a name', name)}`;
    return new Principal(serviceAccount, { serviceAccount });
  }

  /** A principal ID as Rancher prints it, such as `okta_group://Payments` or `local://u-k3m9x`. */
  static fromId(principalId: string): Principal {
    // A stand-in is never applied, so it does not matter that the real principal may be a user.
    if (isPulumiStandIn(requireText('a principal ID', principalId)))
      return new Principal(principalId, { groupPrincipalName: principalId }, { principalType: 'Group', principalId });
    const { scheme, id } =
      parsePrincipal(principalId) ?? refuseArgument('a principal ID', principalId, "of the form 'provider_group://ID'");
    if (scheme === 'azuread_user') return Principal.entraUser(id);
    if (scheme === 'azuread_group') return Principal.entraGroup(id);
    return /_(group|team|org)$/.test(scheme) ? Principal.group(scheme, id) : Principal.user(scheme, id);
  }

  private static user(scheme: string, id: string): Principal {
    const userPrincipalName = `${scheme}://${requireText('a user ID', id)}`;
    return new Principal(userPrincipalName, { userPrincipalName });
  }

  private static group(scheme: string, id: string): Principal {
    const groupPrincipalName = `${scheme}://${requireText('a group ID', id)}`;
    return new Principal(groupPrincipalName, { groupPrincipalName });
  }

  /** @internal */
  readonly _rancher?: SubjectFields;
  /** @internal */
  readonly _azure?: AzureIdentity;

  private constructor(
    /** How manifests and reports name it, such as `okta_group://Payments`. */
    readonly id: string,
    rancher?: SubjectFields,
    azure?: AzureIdentity,
  ) {
    this._rancher = rancher;
    this._azure = azure;
  }

  /**
   * This principal itself.
   * @jsii suppress JSII5019
   */
  get principal(): Principal {
    return this;
  }
}

/** Who it is in Azure. A wrong value is passed on, for the caller to refuse. */
export function azurePrincipalOf(given: IPrincipal): Principal {
  return given?.principal ?? given;
}

/** Who it is in a cluster, where a workload identity is its service account. */
export function clusterPrincipalOf(given: IPrincipal): Principal {
  return (given as { serviceAccount?: Principal } | undefined)?.serviceAccount ?? azurePrincipalOf(given);
}

function numeric(id: number): string {
  return Number.isSafeInteger(id) && id > 0 ? String(id) : refuseArgument('a GitHub ID', id, 'a positive whole number');
}
