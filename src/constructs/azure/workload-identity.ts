import { ApiObject, Chart, JsonPatch } from 'cdk8s';
import { Construct, IConstruct } from 'constructs';
import { valueAt } from '../../model/support/json';
import { isDnsSubdomain, isGuid } from '../../model/objects/names';
import { hasPlaceholder } from '../../model/support/text';
import { AUDIENCE, CLIENT_ID_ANNOTATION } from '../../platforms/azure/objects/federation';
import { entriesExportedBy } from '../../platforms/azure/objects/identities';
import { isWithinSpan } from '../../platforms/azure/objects/releases';
import { foldCase, parseScope } from '../../platforms/azure/arm/scopes';
import { CREDENTIAL, IDENTITY, IDENTITY_GROUP } from '../../platforms/azure/resource-kinds';
import { serviceAccountUser } from '../../platforms/kubernetes/rows';
import { Synthesis } from '../../synth/synthesis';
import { AccessObject, AccessObjectProps } from '../access-object';
import { refuseArgument, requireText } from '../arguments';
import { nextChildId } from '../child-id';
import { IPrincipal, Principal } from '../principal';
import { acceptProps, withOptions } from '../props';
import { operatorAnnotations, referenceTo } from './emission';
import { identityPrincipal } from './identity-principal';
import { ReconcilePolicy } from './operator';
import { Part } from './part';
import { IRole } from './role';
import { RoleAssignment, RoleAssignmentOptions } from './role-assignment';
import { Scope } from './scope';

const API_VERSION = `${IDENTITY_GROUP}/v1api20230131`;
const FIRST_RELEASE = '2.5.0';
const EXPORTED_IDS = ['principalId', 'clientId', 'tenantId'];

/** The OIDC issuer of the cluster in which the pods run. */
export class Issuer {
  /** By its URL, as `az aks show --query oidcIssuerProfile.issuerUrl` prints it. Keep its last slash: Entra compares exactly. */
  static fromUrl(url: string): Issuer {
    if (!/^https:\/\/\S+$/.test(requireText('an issuer URL', url)) && !hasPlaceholder(url))
      refuseArgument('an issuer URL', url, "a URL that starts with 'https://'");
    return new Issuer({ issuer: url });
  }

  /** From a ConfigMap beside the identity, where ASO can export the issuer of a cluster that it manages. */
  static fromConfigMap(name: string, key: string): Issuer {
    return new Issuer({
      issuerFromConfig: { name: requireText('a ConfigMap name', name), key: requireText('a key', key) },
    });
  }

  /** @internal */
  readonly _fields: object;

  private constructor(fields: object) {
    this._fields = fields;
  }
}

/** Props of a `WorkloadIdentity`. */
export interface WorkloadIdentityProps extends AccessObjectProps {
  /** The resource group that holds the identity. */
  readonly resourceGroup: Scope;

  /** Its Azure region, such as `westeurope`. */
  readonly location: string;

  /** The cluster whose tokens it trusts. */
  readonly issuer: Issuer;

  /**
   * The namespace of its objects and of its assignments.
   * @default - the chart's
   */
  readonly namespace?: string;

  /**
   * Its name in Azure. Set it to adopt an identity that exists.
   * @default - the object's name
   */
  readonly azureName?: string;

  /**
   * A service account that is made elsewhere, in any namespace or cluster.
   * @default - one is made, with the identity's name and namespace
   */
  readonly serviceAccount?: Principal;

  /**
   * Its client ID, once that is known, for the annotation of the service account that is made.
   * @default - pods take `AZURE_CLIENT_ID` from the key `clientId` of the ConfigMap
   */
  readonly clientId?: string;

  /**
   * The audience of the pods' tokens. Azure's national clouds have their own.
   * @default api://AzureADTokenExchange
   */
  readonly audience?: string;

  /**
   * A name for the cluster, which keeps the GUIDs of its assignments apart from those of other clusters.
   * @default - its ID in Azure does that, so this is needed only if the resource group is given as an object
   */
  readonly environment?: string;

  /**
   * What ASO does in Azure, for the identity and its credential.
   * @default - that of `Operator.configure`, or else of the namespace or the operator, normally `MANAGE`
   */
  readonly reconcilePolicy?: ReconcilePolicy;

  /**
   * The name of a Secret in the same namespace that holds the credential for ASO to use.
   * @default - that of `Operator.configure`, or else the credential of the namespace or the operator
   */
  readonly credentialFrom?: string;

  /**
   * Azure tags for the identity.
   * @default - none
   */
  readonly tags?: Record<string, string>;
}

/**
 * Lets pods sign in to Azure: a managed identity, the federated credential that trusts a service account, and that
 * service account. It needs ASO 2.5.0 or later.
 *
 * It can be given wherever a principal can. In a cluster, it stands for its service account.
 * Whoever can run pods in the account's namespace can use the identity's roles.
 *
 * @example
 * const issuer = azure.Issuer.fromUrl('https://issuer.example.com/tenant/cluster/');
 * const web = new azure.WorkloadIdentity(chart, 'web', { resourceGroup, location: 'westeurope', issuer });
 * resourceGroup.grant(chart, azure.BuiltInRole.READER, web);
 */
export class WorkloadIdentity extends AccessObject implements IPrincipal {
  /**
   * The principal of any `UserAssignedIdentity` object of this app, such as one from `cdk8s import`.
   *
   * If the object does not export its object ID, it is made to, to the ConfigMap `<name>-identity`.
   */
  static principalOf(identity: IConstruct): Principal {
    const object = ApiObject.of(identity);
    if (object.apiGroup !== IDENTITY_GROUP || object.kind !== IDENTITY.kind)
      refuseArgument('the identity', `${object.kind}.${object.apiGroup}`, `a ${IDENTITY.kind}.${IDENTITY_GROUP}`);
    const json = object.toJson();
    const { name, key } =
      entriesExportedBy(json).find(({ holds }) => holds === 'principalId') ?? exportPrincipalId(object);
    const environment = environmentOf(
      valueAt(json, '/spec/owner/armId'),
      valueAt(json, '/spec/azureName') ?? object.name,
    );
    return identityPrincipal(name, key, { namespace: object.metadata.namespace, environment });
  }

  /** Who it is in Azure, for role assignments in its namespace. */
  readonly principal: Principal;

  /** Who its pods are in Kubernetes. */
  readonly serviceAccount: Principal;

  /** The name for a pod's `serviceAccountName`. */
  readonly serviceAccountName: string;

  /** The ConfigMap to which ASO writes `principalId`, `clientId` and `tenantId`. */
  readonly configMapName: string;

  private readonly namespace: string;
  private readonly credentialFrom?: string;

  constructor(scope: Construct, id: string, props: WorkloadIdentityProps) {
    props = acceptProps('WorkloadIdentityProps', props, { scope, type: new.target });
    super(scope, id);
    const name = props.name ?? id;
    const { azureName = name, labels, clientId } = props;
    const namespace = props.namespace ?? Chart.of(this).namespace;
    if (namespace === undefined)
      throw new Error("a credential names its service account's namespace; set 'namespace' here or on the chart");
    requireSound(this, name, props);
    const owner = resourceGroupReference(props.resourceGroup, namespace);

    this.namespace = namespace;
    this.credentialFrom = props.credentialFrom;
    this.configMapName = configMapNameFor(name);
    this.serviceAccount = props.serviceAccount ?? Principal.serviceAccount(namespace, name);
    const [accountNamespace, accountName] =
      this.serviceAccount._rancher?.serviceAccount?.split(':') ??
      refuseArgument('serviceAccount', this.serviceAccount.id ?? this.serviceAccount, "a service account's principal");
    this.serviceAccountName = accountName;
    const environment = props.environment ?? environmentOf(owner.armId, azureName);
    this.principal = identityPrincipal(this.configMapName, 'principalId', { namespace, environment });

    const common = {
      apiVersion: API_VERSION,
      name,
      namespace,
      labels,
      annotations: operatorAnnotations(this, props, owner),
    };
    const configMaps = Object.fromEntries(EXPORTED_IDS.map((key) => [key, { name: this.configMapName, key }]));
    const identity = { azureName, owner, location: props.location, tags: props.tags, operatorSpec: { configMaps } };
    this._emit({ ...common, kind: IDENTITY.kind, render: () => ({ spec: identity }) });

    const credential = {
      azureName,
      owner: { name },
      ...props.issuer._fields,
      subject: serviceAccountUser(accountNamespace, accountName),
      audiences: [props.audience ?? AUDIENCE],
    };
    new Part(this, 'Credential', { ...common, kind: CREDENTIAL.kind, render: () => ({ spec: credential }) });

    if (props.serviceAccount !== undefined) return;
    const annotations = clientId === undefined ? undefined : { [CLIENT_ID_ANNOTATION]: clientId };
    new Part(this, 'ServiceAccount', {
      apiVersion: 'v1',
      kind: 'ServiceAccount',
      name,
      namespace,
      labels,
      annotations,
      render: () => ({}),
    });
  }

  /** Gives the identity a role at a scope. The assignment takes its namespace, environment and credential. */
  grant(role: IRole, target: Scope, options?: RoleAssignmentOptions): RoleAssignment {
    const given = withOptions({ role, target, principal: this.principal }, options);
    const { namespace = this.namespace, credentialFrom = this.credentialFrom } = given;
    const props = { ...given, namespace, credentialFrom };
    return new RoleAssignment(this, nextChildId(this, 'grant'), props);
  }
}

function configMapNameFor(identityName: string): string {
  return `${identityName}-identity`;
}

/** An identity's place in Azure is unique in the tenant. Users' GUIDs are derived from this, so it never changes. */
function environmentOf(resourceGroupId: unknown, azureName: unknown): string | undefined {
  return typeof resourceGroupId === 'string' ? foldCase(`${resourceGroupId}/${azureName}`) : undefined;
}

/** Adds to as much of `operatorSpec` as the object has. */
function exportPrincipalId(object: ApiObject): { name: string; key: string } {
  const entry = { name: configMapNameFor(object.name), key: 'principalId' };
  const json = object.toJson();
  for (const field of ['/spec', '/spec/operatorSpec', '/spec/operatorSpec/configMaps']) {
    if (valueAt(json, field) === undefined) object.addJsonPatch(JsonPatch.add(field, {}));
  }
  object.addJsonPatch(JsonPatch.add('/spec/operatorSpec/configMaps/principalId', entry));
  return entry;
}

/** An identity's owner has no group and kind, since it can only be a resource group. */
function resourceGroupReference(scope: Scope, namespace: string): { armId?: string; name?: string } {
  const { armId, kind, name } = referenceTo('the resource group', scope, namespace);
  const level = armId === undefined ? undefined : parseScope(armId)?.level;
  if (kind !== 'ResourceGroup' && level !== 'resourceGroup' && !(hasPlaceholder(armId) && !level))
    refuseArgument('resourceGroup', armId ?? `${kind}/${name}`, 'a resource group');
  return armId === undefined ? { name } : { armId };
}

function requireSound(construct: Construct, name: string, props: WorkloadIdentityProps): void {
  const { asoVersion } = Synthesis.of(construct).settings.config;
  if (asoVersion && !isWithinSpan(asoVersion, { from: FIRST_RELEASE }))
    throw new Error(
      `a WorkloadIdentity needs ASO ${FIRST_RELEASE} or later, and the config's asoVersion is ${asoVersion}`,
    );
  if (!isDnsSubdomain(requireText('the name', name)) && !hasPlaceholder(name))
    refuseArgument(
      "the name, which is the construct's id by default,",
      name,
      "lower-case letters, digits and inner '-' or '.'",
    );
  const { azureName = name, clientId } = props;
  // The pattern of a credential's name in ASO's CRD. That of an identity allows eight more characters.
  if (!/^[a-z0-9][\w-]{2,119}$/i.test(azureName) && !hasPlaceholder(azureName))
    refuseArgument('azureName, which is the name by default,', azureName, "3 to 120 letters, digits, '-' or '_'");
  requireText('the location', props.location);
  if (!props.issuer?._fields) refuseArgument('the issuer', props.issuer, 'an azure.Issuer, such as Issuer.fromUrl(…)');
  if (clientId === undefined) return;
  if (props.serviceAccount)
    throw new Error(
      `clientId is for a service account that is made here; annotate yours with '${CLIENT_ID_ANNOTATION}'`,
    );
  if (!isGuid(clientId) && !hasPlaceholder(clientId)) refuseArgument('clientId', clientId, 'a GUID');
}
