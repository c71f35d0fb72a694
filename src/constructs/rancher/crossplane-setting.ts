import { ApiObject, Chart } from 'cdk8s';
import type { IConstruct } from 'constructs';
import { Annotation, LOCAL_CLUSTER } from '../../model/objects/annotations';
import { clusterId } from '../../model/objects/estate';
import { JsonObject, own } from '../../model/support/json';
import type { Kind } from '../../model/objects/kind';
import { listed } from '../../model/support/text';
import { NOT_EXPRESSIBLE } from '../../platforms/crossplane/checks/links';
import { EXTERNAL_NAME, managedGroup, PROVIDED_KINDS, VERSIONS } from '../../platforms/crossplane/kinds';
import { isZero } from '../../platforms/crossplane/parameters';
import { providerConfigName } from '../../platforms/crossplane/resource';
import { rancherBehind } from '../../platforms/crossplane/provider-configs';
import { RANCHER_KINDS } from '../../platforms/rancher/kinds';
import { RENDERED, Synthesis } from '../../synth/synthesis';
import type { AccessObjectProps, Emission } from '../access-object';
import { refuseArgument, requireText } from '../arguments';
import type { CrossplaneOptions, ManagedResourceOptions } from './crossplane-options';
import type { RoleLookup } from './managed-roles';
import { fieldsOf } from './untyped-map';

const SETTING = Symbol.for('cdk8s-rbac.crossplane');

/** `false` switches Crossplane off again. */
type Scope = IConstruct & { [SETTING]?: CrossplaneOptions | false };

function requireCoherent({ clusterScoped, namespace, providerConfigRef, deletionPolicy }: CrossplaneOptions): void {
  if (providerConfigRef !== undefined) requireText('the name of the provider config', providerConfigRef?.name);
  if (clusterScoped && (namespace !== undefined || providerConfigRef?.namespaced)) {
    throw new Error(
      'a cluster-scoped managed resource has neither a namespace nor a namespaced provider config; remove that',
    );
  }
  if (!clusterScoped && deletionPolicy !== undefined) {
    throw new Error(
      'a namespaced managed resource has no deletionPolicy; to orphan it, leave DELETE out of managementPolicies',
    );
  }
}

export function applySetting(scope: Scope, setting: CrossplaneOptions | false): void {
  const place = scope.node.path || 'the app';
  if (scope[SETTING] !== undefined) throw new Error(`${place} already has a Crossplane setting; give it only one`);
  const early = scope.node
    .findAll()
    .find(
      (each) => RENDERED in each && RANCHER_KINDS.some(({ kind }) => kind === (each as IConstruct as ApiObject).kind),
    );
  if (early)
    throw new Error(`${early.node.scope?.node.path} exists already; set Crossplane on ${place} before creating it`);
  if (setting) {
    requireCoherent(setting);
    if (setting.version !== undefined && !/^v\d\w*$/.test(setting.version)) {
      refuseArgument('the version', setting.version, "an API version such as 'v1alpha1'");
    }
    if (setting.sharedRoleSuffix !== undefined && !/^[a-z0-9-]*[a-z0-9]$/.test(setting.sharedRoleSuffix))
      refuseArgument(
        'sharedRoleSuffix',
        setting.sharedRoleSuffix,
        "lower-case letters, digits and '-', such as '-prod'",
      );
    const kinds = PROVIDED_KINDS.map(({ kind }) => kind);
    for (const [kind, apiVersion] of Object.entries(setting.apiVersions ?? {})) {
      if (!kinds.includes(kind)) refuseArgument('a key of apiVersions', kind, listed(kinds, 'or'));
      if (!/^[^/\s]+\/[^/\s]+$/.test(apiVersion))
        refuseArgument(`the apiVersion of ${kind}`, apiVersion, "'group/version'");
    }
  }
  scope[SETTING] = setting && { ...setting };
}

/** The setting of the nearest scope that has one. Undefined where objects are native. */
export function settingOf(construct: IConstruct): CrossplaneOptions | undefined {
  let scope: Scope | undefined = construct;
  while (scope && scope[SETTING] === undefined) scope = scope.node.scope;
  return scope?.[SETTING] || undefined;
}

/** The Rancher that a managed resource with these options reaches, and the control plane that it is applied to. */
export function routeOf(construct: IConstruct, options: CrossplaneOptions): { rancher: string; controlPlane: string } {
  const { settings, placement } = Synthesis.of(construct);
  const chart = Chart.of(construct);
  const { providerConfigRef, namespace = chart.namespace ?? settings.config.defaultNamespace ?? '' } = options;
  const controlPlane = clusterId(settings.config, placement.destinationOf(chart) ?? LOCAL_CLUSTER);
  const name = providerConfigRef?.name;
  const providerConfig = { controlPlane, name, namespace: providerConfigRef?.namespaced ? namespace : undefined };
  return { rancher: rancherBehind(settings.config, providerConfig), controlPlane };
}

/** The props of a `grant` method. A role that has a provider config of its own takes its bindings to the same Rancher. */
export function followingRole<T extends Props & { readonly role: object }>(scope: IConstruct, props: T): T {
  const { providerConfigRef, namespace } = (props.role as { _lookup?: RoleLookup } | undefined)?._lookup ?? {};
  const setting = providerConfigRef && settingOf(scope);
  // Under another setting the user has chosen a Rancher for the binding, and a mismatch is an error.
  if (!setting || setting !== settingOf(props.role as IConstruct) || props.crossplane?.providerConfigRef) return props;
  const own = defined({ ...props.crossplane });
  const crossplane = { providerConfigRef, ...(providerConfigRef.namespaced && { namespace }), ...own };
  const rancherWith = (options: ManagedResourceOptions): string => routeOf(scope, { ...setting, ...options }).rancher;
  return rancherWith(crossplane) === rancherWith(own) ? props : { ...props, crossplane };
}

export function notExpressible(...messages: (string | false | undefined)[]): Emission['refusals'] {
  return messages.flatMap((message) => (message ? [{ check: NOT_EXPRESSIBLE, message }] : []));
}

interface Props extends AccessObjectProps {
  readonly crossplane?: ManagedResourceOptions;
}

/** How one construct is emitted as a managed resource: its scope's setting under its own options. */
export class ManagedTarget {
  /** Undefined for a construct that emits a native object. */
  static of(construct: IConstruct, native: Kind, props: Props): ManagedTarget | undefined {
    const setting = settingOf(construct);
    if (setting) return new ManagedTarget(construct, native, setting, props);
    if (!props.crossplane) return undefined;
    throw new Error(
      `${construct.node.path} has the prop crossplane, but is native; call rancher.Crossplane.enable on its scope first`,
    );
  }

  readonly options: CrossplaneOptions & ManagedResourceOptions;
  readonly isNamespaced: boolean;
  readonly namespace?: string;
  readonly externalName?: string;

  private constructor(
    construct: IConstruct,
    readonly native: Kind,
    setting: CrossplaneOptions,
    private readonly props: Props,
  ) {
    this.options = { ...setting, ...defined({ ...props.crossplane }) };
    requireCoherent(this.options);
    const { clusterScoped, namespace, externalName } = this.options;
    this.isNamespaced = !clusterScoped;
    this.namespace = clusterScoped ? undefined : (namespace ?? Chart.of(construct).namespace);
    this.externalName =
      externalName === undefined
        ? own(props.annotations, EXTERNAL_NAME) || undefined
        : requireText('the external name', externalName);
  }

  /** Two that differ may reach different Ranchers. */
  get providerConfig(): string {
    return providerConfigName(this.isNamespaced, this.namespace, this.providerConfigRef);
  }

  /**
   * @param stated The fields of `forProvider` that the user gave.
   * @param defaults Written where neither `stated` nor `initProvider` has a value. Crossplane keeps the live value of
   * a field that is absent, so only an explicit default makes removing a prop take effect.
   */
  emission(name: string, stated: () => object, defaults: object): Emission {
    const { options, native, props, externalName } = this;
    const group = managedGroup(native, this.isNamespaced);
    const apiVersion = own(options.apiVersions, native.kind) ?? `${group}/${options.version ?? VERSIONS[0]}`;
    const isKnown = VERSIONS.some((version) => apiVersion === `${group}/${version}`);
    const { managementPolicies, deletionPolicy, writeConnectionSecretToRef } = options;
    const initProvider = fieldsOf(options.initProvider);
    const unlessInitial = Object.entries(defaults).filter(([key]) => own(initProvider, key) === undefined);
    const forProvider = (): JsonObject => {
      const given = { ...stated(), labels: options.rancherLabels, annotations: options.rancherAnnotations };
      const filled = Object.entries(given).filter(([, value]) => (value as unknown) === false || !isZero(value));
      return Object.fromEntries([...unlessInitial, ...filled]);
    };
    return {
      apiVersion,
      kind: native.kind,
      name,
      namespace: this.namespace,
      labels: props.labels,
      annotations: {
        ...props.annotations,
        ...(externalName && { [EXTERNAL_NAME]: externalName }),
        ...(!isKnown && { [Annotation.READ_AS]: `${group}/${VERSIONS[0]}` }),
      },
      render: () => ({
        spec: defined({
          forProvider: forProvider(),
          providerConfigRef: this.providerConfigRef,
          ...{ initProvider, managementPolicies, deletionPolicy, writeConnectionSecretToRef },
        }),
      }),
    };
  }

  private get providerConfigRef(): { kind?: string; name: string } | undefined {
    const given = this.options.providerConfigRef;
    const kind = given?.namespaced ? 'ProviderConfig' : 'ClusterProviderConfig';
    return given && { ...(this.isNamespaced && { kind }), name: given.name };
  }
}

function defined<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}
