import type { IRole } from '../constructs/azure';
import { listingOf } from '../input/azure-listing';
import { annotationOf } from '../model/objects/manifest';
import { builtInRoleById } from '../platforms/azure/arm/catalog';
import {
  AssignmentFields,
  AssignmentSpec,
  DefinitionFields,
  Reference,
  ROLE_DEFINITION,
} from '../platforms/azure/kinds';
import { AsoAnnotation, configuredCredential } from '../platforms/azure/objects/operator';
import { subscriptionOfObject } from '../platforms/azure/objects/references';
import { servedVersions } from '../platforms/azure/objects/releases';
import { ROLE_ID_PREFIX, roleIdTail } from '../platforms/azure/objects/roles';
import { isGuid } from '../model/objects/names';
import { call, Code, constantOf, memberOf } from './code';
import { Context, given, Source, Translation } from './context';

/** A subscription, a resource group or a resource, in the case that `azure.Scope` emits. ASO lets no owner change case. */
const PLAIN_ID = /^\/subscriptions\/([^/]+)(?:\/resourceGroups\/([^/*]+)(?:\/providers\/([^/]+\/[^/]+)\/([^/*]+))?)?$/;

function scopeCode({ program }: Context, { armId, group, kind, name }: Reference = {}): Code {
  if (armId === undefined)
    return program.value(call('azure.Scope', 'fromReference', group, kind, name), `${name} scope`);
  const last = armId.slice(armId.lastIndexOf('/') + 1);
  const [, subscription = '', resourceGroup, type, resource] = PLAIN_ID.exec(armId) ?? [];
  if (!isGuid(subscription)) return program.value(call('azure.Scope', 'fromId', armId), `${last} scope`);
  const whole = program.value(
    call('azure.Scope', 'subscription', subscription),
    `subscription ${subscription.slice(0, 8)}`,
  );
  if (!resourceGroup) return whole;
  const parent = program.value(call(whole, 'resourceGroupNamed', resourceGroup), `${resourceGroup} scope`);
  return resource ? program.value(call(parent, 'resource', type, resource), `${resource} scope`) : parent;
}

function roleCode(context: Context, { manifest, body }: Source<AssignmentFields>): Code {
  const { armId, wellKnownName, name = '' } = body.spec?.roleDefinitionReference ?? {};
  const constant = (method: string, argument: string, words: string): Code =>
    context.program.value(call('azure.RoleDefinition', method, argument), `${words} role`);
  if (wellKnownName) return constant('fromWellKnownName', wellKnownName, wellKnownName);
  if (armId === undefined) {
    const definition = context.estate.find(ROLE_DEFINITION, name, manifest.namespace, manifest.destination);
    return (definition && context.made.get(definition)?.reference) ?? constant('fromName', name, name);
  }
  // Any other spelling of the ID stays, since ASO does not let it change.
  const guid = roleIdTail(armId) ?? '';
  const builtIn = constantOf<IRole>('azure.BuiltInRole', ({ roleId }) => ROLE_ID_PREFIX + roleId === armId);
  const roleName = builtInRoleById(guid)?.name ?? listingOf(manifest.document)?.roleName;
  const id = armId === ROLE_ID_PREFIX + guid.toLowerCase() && isGuid(guid) ? guid : armId;
  return builtIn ?? constant('fromId', id, roleName ?? `custom ${guid.slice(0, 8)}`);
}

const FACTORIES = new Map([
  ['User', 'entraUser'],
  ['Group', 'entraGroup'],
  ['ServicePrincipal', 'entraServicePrincipal'],
]);

function principalCode(
  context: Context,
  { principalId = '', principalIdFromConfig: from, principalType = 'Unstated' }: AssignmentSpec,
  principalName?: string,
): Code {
  const type = memberOf('PrincipalType', principalType);
  if (from) {
    const code = call(
      'Principal',
      'fromConfigMap',
      from.name,
      from.key,
      principalType === 'ServicePrincipal' ? undefined : type,
    );
    return context.principal(code, `${from.name} principal`);
  }
  const factory = FACTORIES.get(principalType);
  const code = factory ? call('Principal', factory, principalId) : call('Principal', 'entraObject', type, principalId);
  const noun = ['User', 'Group'].includes(principalType) ? principalType : 'principal';
  return context.principal(code, `${principalName?.split('@')[0] ?? principalId.slice(0, 8)} ${noun}`);
}

function translation(
  context: Context,
  { manifest, body }: Source<AssignmentFields | DefinitionFields>,
  props: object,
): Translation {
  const { kind, version, namespace } = manifest;
  const { azureName, description, operatorSpec } = body.spec ?? {};
  const policy = annotationOf(manifest, AsoAnnotation.RECONCILE_POLICY);
  const credential = body.metadata.annotations?.[AsoAnnotation.CREDENTIAL_FROM];
  const isFromConfig =
    credential === configuredCredential(context.estate.config, subscriptionOfObject(context.estate, manifest));
  const convention = operatorSpec?.namingConvention;
  return {
    type: `azure.${kind}`,
    spelt: [AsoAnnotation.RECONCILE_POLICY, AsoAnnotation.CREDENTIAL_FROM],
    props: {
      ...props,
      description: given(description),
      namespace,
      azureName,
      apiVersion:
        version === servedVersions(context.estate.config, kind)[0] ? undefined : memberOf('azure.ApiVersion', version),
      reconcilePolicy: policy && memberOf('azure.ReconcilePolicy', policy),
      credentialFrom: isFromConfig && body.spec?.owner?.armId ? undefined : credential,
      operatorSpec: given(operatorSpec) && {
        ...operatorSpec,
        namingConvention: convention && memberOf('azure.NamingConvention', convention),
      },
    },
  };
}

export function translateAssignment(context: Context, source: Source<AssignmentFields>): Translation {
  const { spec = {} } = source.body;
  const {
    condition,
    delegatedManagedIdentityResourceId: armId,
    delegatedManagedIdentityResourceReference: delegated = armId ? { armId } : undefined,
  } = spec;
  if (!spec.azureName && !spec.operatorSpec?.namingConvention)
    throw new Error('the GUID that ASO derives for it is not known');
  const props = {
    role: roleCode(context, source),
    principal: principalCode(context, spec, listingOf(source.manifest.document)?.principalName),
    target: scopeCode(context, spec.owner),
    condition: condition ? call('azure.Condition', 'fromText', condition) : undefined,
    delegatedManagedIdentity: delegated && scopeCode(context, delegated),
    location: spec.location,
    tags: spec.tags,
  };
  return { ...translation(context, source, props), isGrant: true };
}

export function translateDefinition(context: Context, source: Source<DefinitionFields>): Translation {
  const { owner, roleName, assignableScopesReferences = [], permissions: [block = {}] = [] } = source.body.spec ?? {};
  const assignableScopes = assignableScopesReferences.map((each) => scopeCode(context, each));
  const ownerScope = scopeCode(context, owner);
  const props = {
    roleName: roleName === source.manifest.name ? undefined : roleName,
    assignableScopes,
    owner: ownerScope.text === assignableScopes[0]?.text ? undefined : ownerScope,
    actions: given(block.actions),
    notActions: given(block.notActions),
    dataActions: given(block.dataActions),
    notDataActions: given(block.notDataActions),
  };
  return {
    ...translation(context, source, props),
    hint: `${listingOf(source.manifest.document) ? roleName : source.manifest.name} role`,
  };
}
