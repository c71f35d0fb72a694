import { Chart } from 'cdk8s';
import type { IConstruct } from 'constructs';
import type { JsonObject } from '../../model/support/json';
import { AZURE_GROUP, Reference } from '../../platforms/azure/kinds';
import { AsoAnnotation, configuredCredential, uuidV5 } from '../../platforms/azure/objects/operator';
import { API_VERSIONS, servedVersions } from '../../platforms/azure/objects/releases';
import { foldCase, parseScope, subscriptionOf } from '../../platforms/azure/arm/scopes';
import { Synthesis } from '../../synth/synthesis';
import { AccessObjectProps, Emission, withoutUnset } from '../access-object';
import { refuseArgument, requireText } from '../arguments';
import type { OperatorProps } from './operator';
import { defaultOf } from './operator-defaults';
import type { Scope } from './scope';

/** Users' tenants hold the GUIDs derived in it, so it never changes. docs/azure.md specifies the algorithm. */
const UUID_NAMESPACE = 'b7f5d3c0-6c1e-4a59-9d0b-52a8e4c7f913';

export function derivedGuid(content: readonly string[]): string {
  return uuidV5(UUID_NAMESPACE, JSON.stringify(content));
}

export function namespaceOf(construct: IConstruct, props: OperatorProps): string | undefined {
  return props.namespace ?? Chart.of(construct).namespace;
}

export function versionOf(construct: IConstruct, kind: string, props: OperatorProps): string {
  // Where the target serves none, the checks say which release does.
  return (
    props.apiVersion ??
    servedVersions(Synthesis.of(construct).settings.config, kind)[0] ??
    Object.keys(API_VERSIONS[kind])[0]
  );
}

export function referenceTo(what: string, scope: Scope, namespace: string | undefined): Reference {
  const reference = scope?._reference ?? refuseArgument(what, scope, 'an azure.Scope, such as Scope.fromId(…)');
  if (scope._namespace === undefined || scope._namespace === namespace) return reference;
  const fault = `${what} ${reference.kind}/${reference.name} is in the namespace '${scope._namespace}'`;
  throw new Error(`${fault}, and ASO looks only in the object's own; use that namespace, or give the scope by ID`);
}

/** How a reference enters a derived name. */
export function contentOf({ armId, group, kind, name }: Reference): string {
  return armId === undefined ? `${group}/${kind}/${name}` : (parseScope(armId)?.key ?? foldCase(armId));
}

/** What tells one cluster's reference from another's. An adopted GUID does so without an environment. */
export function environmentContent(
  construct: IConstruct,
  symbolic: string,
  props: OperatorProps,
  namespace = '',
): string[] {
  if (props.environment !== undefined) return [requireText('the environment', props.environment), namespace];
  if (props.azureName !== undefined || props.operatorSpec?.namingConvention)
    return [props.azureName?.toLowerCase() ?? '', namespace];
  // The scope's comes last, so that setting it renames nothing that could do without.
  const inherited = defaultOf(construct, 'environment');
  if (inherited !== undefined) return [inherited, namespace];
  const fault = `${symbolic} is only a Kubernetes reference, so two clusters in one tenant would derive the same GUID`;
  throw new Error(
    `${fault}; set 'environment' to a name for this cluster, such as 'prod', here or with azure.Operator.configure on the chart`,
  );
}

export function operatorAnnotations(
  construct: IConstruct,
  props: OperatorProps & AccessObjectProps,
  owner: Reference,
): Record<string, string> {
  const { annotations, reconcilePolicy, credentialFrom } = props;
  const scope = parseScope(owner.armId ?? '');
  const ofSubscription = configuredCredential(Synthesis.of(construct).settings.config, scope && subscriptionOf(scope));
  const inherited = {
    [AsoAnnotation.RECONCILE_POLICY]: defaultOf(construct, 'reconcilePolicy'),
    [AsoAnnotation.CREDENTIAL_FROM]: defaultOf(construct, 'credentialFrom') ?? ofSubscription,
  };
  return {
    ...(withoutUnset(inherited) as Record<string, string>),
    ...annotations,
    ...(reconcilePolicy && { [AsoAnnotation.RECONCILE_POLICY]: reconcilePolicy }),
    ...(credentialFrom !== undefined && {
      [AsoAnnotation.CREDENTIAL_FROM]: requireText('credentialFrom', credentialFrom),
    }),
  };
}

export function azureEmission(
  construct: IConstruct,
  kind: string,
  name: string,
  props: OperatorProps & AccessObjectProps,
  owner: Reference,
  render: () => JsonObject,
): Emission {
  return {
    apiVersion: `${AZURE_GROUP}/${versionOf(construct, kind, props)}`,
    kind,
    name,
    namespace: namespaceOf(construct, props),
    labels: props.labels,
    annotations: operatorAnnotations(construct, props, owner),
    render: () => ({ spec: render().spec }),
  };
}
