import { Chart } from 'cdk8s';
import { Construct } from 'constructs';
import * as imported from '../../../imports/authorization.azure.com';
import { builtInRoleById } from '../../platforms/azure/arm/catalog';
import { AssignmentSpec, Reference, ROLE_ASSIGNMENT } from '../../platforms/azure/kinds';
import { AsoAnnotation } from '../../platforms/azure/objects/operator';
import { FIELD_RELEASES, isWithinSpan, releaseFor } from '../../platforms/azure/objects/releases';
import { Synthesis } from '../../synth/synthesis';
import { refuseArgument } from '../arguments';
import { acceptProps } from '../props';
import { derivedName } from '../derived-name';
import { Grant, GrantProps } from '../grant';
import { azurePrincipalOf, IPrincipal } from '../principal';
import { Condition } from './condition';
import {
  azureEmission,
  contentOf,
  derivedGuid,
  environmentContent,
  namespaceOf,
  referenceTo,
  versionOf,
} from './emission';
import { environmentOfIdentity } from './identity-principal';
import { OperatorProps } from './operator';
import { IRole } from './role';
import { permissionsOf, roleReference } from './role-source';
import type { Scope } from './scope';

/** The optional settings of a `RoleAssignment`. */
export interface RoleAssignmentOptions extends GrantProps, OperatorProps {
  /**
   * Narrows what the role allows through this assignment. It does not limit what other assignments allow.
   * @default - the role applies in full
   */
  readonly condition?: Condition;

  /**
   * The managed identity through which another tenant acts, as with Azure Lighthouse.
   *
   * Up to ASO 2.8.0 it is emitted as `delegatedManagedIdentityResourceId`, and must be given by ID.
   * @default - none
   */
  readonly delegatedManagedIdentity?: Scope;

  /**
   * A region, which only ASO 2.0.0-beta.3 and earlier admit.
   * @default - none
   */
  readonly location?: string;

  /**
   * Azure tags, which only ASO 2.0.0-beta.3 and earlier admit.
   * @default - none
   */
  readonly tags?: Record<string, string>;
}

/** Props of a `RoleAssignment`. */
export interface RoleAssignmentProps extends RoleAssignmentOptions {
  /** The role to give. */
  readonly role: IRole;

  /** The Entra principal that gets it. */
  readonly principal: IPrincipal;

  /** Where they get it. ASO calls this the owner. */
  readonly target: Scope;
}

/**
 * Gives an Entra principal an Azure role at a scope.
 *
 * Its name and GUID come from those three, so a change to any of them replaces it and revokes the old grant.
 *
 * @example
 * new azure.RoleAssignment(chart, 'reader', { role: azure.BuiltInRole.READER, principal: team, target: resourceGroup });
 */
export class RoleAssignment extends Grant {
  /** Its GUID in Azure. Undefined where `operatorSpec.namingConvention` leaves that to ASO. */
  readonly azureName?: string;

  constructor(scope: Construct, id: string, props: RoleAssignmentProps) {
    props = acceptProps('RoleAssignmentProps', props, { scope, type: new.target });
    super(scope, id);
    const { role, condition, description, location, tags, operatorSpec } = props;
    const [chart, namespace] = [Chart.of(this), namespaceOf(this, props)];
    const owner = referenceTo('the target', props.target, namespace);
    const roleDefinitionReference = roleReference(role, chart, namespace);
    const principal = azurePrincipalOf(props.principal);
    const identity =
      principal?._azure ??
      refuseArgument(
        'the principal',
        principal?.id ?? principal,
        'an Entra Principal, such as Principal.entraGroup(…)',
      );

    if (condition !== undefined) requireSuitable(condition, role);

    const environmentOfPrincipal = environmentOfIdentity(principal, namespace);
    const environment = props.environment ?? environmentOfPrincipal;
    const configMap = identity.principalIdFromConfig;
    const symbolic =
      (!owner.armId && 'the target') ||
      (configMap && 'the principal') ||
      (role.roleId === roleDefinitionReference.name && 'the role');
    const content = [
      ROLE_ASSIGNMENT.kind,
      contentOf(owner),
      role.roleId.toLowerCase(),
      identity.principalId ?? `${configMap?.name}/${configMap?.key}`,
      ...(symbolic ? environmentContent(this, symbolic, { ...props, environment }, namespace) : []),
    ];
    const azureName = props.azureName ?? (operatorSpec?.namingConvention ? undefined : derivedGuid(content));
    this.azureName = azureName;
    const roleAndScope = `${role.roleId.split('-')[0]} ${content[1].slice(content[1].lastIndexOf('/'))}`;
    const name = props.name ?? derivedName(roleAndScope, identity.principalId ?? configMap?.name ?? '', content);

    const delegation = this.delegation(props, namespace);
    const spec = {
      azureName,
      owner,
      roleDefinitionReference,
      ...identity,
      description,
      ...delegation,
      location,
      tags,
      operatorSpec,
    };
    const emission = azureEmission(this, ROLE_ASSIGNMENT.kind, name, props, spec.owner, () => {
      const conditioned = condition && {
        condition: condition._toText(permissionsOf(role, this, chart, namespace)),
        conditionVersion: '2.0',
      };
      return imported.RoleAssignment.manifest({ spec: { ...spec, ...conditioned } as imported.RoleAssignmentSpec });
    });
    const settings = {
      condition: condition?._toText(),
      azureName,
      description,
      location,
      operatorSpec,
      'set of tags': tags,
      'principal type': identity.principalType,
      'delegated identity': delegation,
      'API version': emission.apiVersion,
      'reconcile policy': emission.annotations?.[AsoAnnotation.RECONCILE_POLICY],
      credential: emission.annotations?.[AsoAnnotation.CREDENTIAL_FROM],
    };
    this._emitOnce({ content, settings }, props, emission);
  }

  private delegation(props: RoleAssignmentProps, namespace: string | undefined): AssignmentSpec {
    if (props.delegatedManagedIdentity === undefined) return {};
    const reference: Reference = referenceTo('the delegated identity', props.delegatedManagedIdentity, namespace);
    const { kind } = ROLE_ASSIGNMENT;
    const release = releaseFor(Synthesis.of(this).settings.config, { kind, version: versionOf(this, kind, props) });
    return reference.armId && isWithinSpan(release, FIELD_RELEASES['/spec/delegatedManagedIdentityResourceId'])
      ? { delegatedManagedIdentityResourceId: reference.armId }
      : { delegatedManagedIdentityResourceReference: reference };
  }
}

/** A custom role's permissions are final only at synthesis, where the checks judge this. */
function requireSuitable(condition: Condition, role: IRole): void {
  if (!condition?._toText)
    refuseArgument('the condition', condition, 'an azure.Condition, such as Condition.fromText(…)');
  const builtIn = builtInRoleById(role.roleId);
  const missing = builtIn && condition._missing(builtIn.permissions);
  if (missing) {
    throw new Error(
      `the condition limits access to ${missing}, which '${builtIn.name}' does not give, so it would restrict nothing; choose another role`,
    );
  }
}
