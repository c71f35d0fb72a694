import * as pulumi from '@pulumi/pulumi';
import type { Chart } from 'cdk8s';
import { refuseArgument, requireText } from '../constructs/arguments';
import { readConfig } from '../input/read-config';
import { unique } from '../model/support/collections';
import { InputError, messageOf } from '../model/support/errors';
import { NO_SETTINGS } from '../model/objects/estate';
import type { Finding } from '../model/findings/finding';
import { isJsonObject } from '../model/support/json';
import { formatPosition, Position } from '../model/objects/manifest';
import { counted, didYouMean, listed, quote } from '../model/support/text';
import { PROJECT, PROJECT_BINDING } from '../platforms/rancher/kinds';
import { formatFinding } from '../report/text';
import { CallSite } from '../synth/call-site';
import { ResolvedInput, resolveInputs } from './inputs';
import { refuseLeftovers } from './leftovers';
import { ObjectResource } from './object-resource';
import { inDependencyOrder, Plan, planOf } from './plan';
import { Providers } from './providers';
import { redactorFor } from './redaction';
import { inputsAt, TracedObject, usesSecretInput } from './traced-object';

/** The arguments of `Access`. */
export interface AccessArgs<Key extends string = never> {
  /**
   * Adds constructs to the chart. It runs more than once, so it must do nothing else.
   * @param inputs The value of each input, or a stand-in for it.
   */
  readonly define: (chart: Chart, inputs: Readonly<Record<Key, string>>) => void;

  /**
   * Values that come from other resources or from secrets. The keys are part of the resources' names, so keep them.
   * @default - none
   */
  readonly inputs?: Readonly<Record<Key, pulumi.Input<string>>>;

  /**
   * The path of a config file, such as `rbac.yaml`.
   * @default - none
   */
  readonly config?: string;

  /**
   * The Kubernetes provider of each cluster that objects go to. A key is the cluster's ID, its name in the config, or
   * the key of the input that holds its ID.
   * @default - objects can go only to `local`, through the component's own provider
   */
  readonly providers?: Readonly<Record<string, pulumi.ProviderResource>>;
}

const ARGUMENTS: readonly (keyof AccessArgs)[] = ['define', 'inputs', 'config', 'providers'];

const LOG = { error: pulumi.log.error, warning: pulumi.log.warn, note: pulumi.log.info };

/** A Kubernetes object as JSON. It has the other fields of its kind too. */
export interface KubernetesManifest {
  readonly apiVersion: string;
  readonly kind: string;
  readonly metadata: { readonly name: string; readonly namespace?: string };
}

interface Deployment {
  readonly manifests: pulumi.Input<KubernetesManifest[]>;
  readonly resources: readonly ObjectResource[];
}

/**
 * Checks the access that cdk8s constructs define, and makes one Pulumi resource of each object.
 *
 * Projects and namespaces are protected, unless the option `protect` is false.
 */
export class Access<Key extends string = never> extends pulumi.ComponentResource {
  /** The objects, for `cdk8s-rbac diff`. It is secret if one uses a secret input. In a preview it may hold stand-ins. */
  readonly manifests: pulumi.Output<KubernetesManifest[]>;

  private readonly deployment: Promise<Deployment>;

  constructor(
    private readonly componentName: string,
    args: AccessArgs<Key>,
    options: pulumi.ComponentResourceOptions = {},
  ) {
    checkArguments(args);
    super('cdk8s-rbac:index:Access', componentName, {}, options);
    this.deployment = this.deploy(args, options, new CallSite(Access).position);
    this.manifests = pulumi.output(this.deployment.then(({ manifests }) => manifests));
    // A failure ends the program through `manifests`. Here Pulumi would report it again, as a fault in serializing.
    const outputs = { manifests: this.manifests };
    this.registerOutputs(this.deployment.then(() => outputs).catch(() => ({})));
  }

  private async deploy(
    { define, config, inputs: givenInputs, providers = {} }: AccessArgs<Key>,
    options: pulumi.ComponentResourceOptions,
    site: Position,
  ): Promise<Deployment> {
    let redact = (text: string): string => text;
    try {
      const inputs = await resolveInputs(givenInputs ?? {});
      redact = redactorFor(inputs);
      const settings = config === undefined ? NO_SETTINGS : readConfig(config);
      const plan = planOf({ settings, define }, inputs, site);
      this.report(plan, redact);
      const resources = this.register(plan, new Providers(providers, inputs, plan.settings), options, redact);
      const manifests = plan.objects.map(({ manifest }) => manifest.document.json as unknown as KubernetesManifest);
      return { resources, manifests: plan.objects.some(usesSecretInput) ? pulumi.secret(manifests) : manifests };
    } catch (error) {
      // Only a failed program keeps Pulumi from deleting the objects that were not registered.
      const text = error instanceof InputError ? `${formatPosition(site)}: ${messageOf(error)}` : withStack(error);
      throw new pulumi.ResourceError(redact(text), this, true);
    }
  }

  /** Logs the findings, and throws if one is an error. */
  private report({ findings, undecidedAssertions, objects }: Plan, redact: (text: string) => string): void {
    for (const text of undecidedAssertions) void pulumi.log.warn(redact(text), this);
    for (const finding of findings) void LOG[finding.severity](formatFinding(redacted(finding, redact)), this);
    const exposed = objects.flatMap((object) => secretsInId(object, redact)).map(({ key }) => quote(key));
    if (exposed.length > 0) {
      const fault = `the name or namespace of an object holds the secret input ${listed(unique(exposed))}`;
      void pulumi.log.warn(`${fault}, and Pulumi stores and shows those in plain text, as the resource's ID`, this);
    }
    const errors = findings.filter(({ severity }) => severity === 'error');
    if (errors.length === 0) return;
    const checks = unique(errors.map(({ check }) => check)).join(', ');
    throw new InputError(`${counted(errors.length, 'error')} [${checks}], so no object was registered`);
  }

  private register(
    plan: Plan,
    providers: Providers,
    options: pulumi.ComponentResourceOptions,
    redact: (text: string) => string,
  ): ObjectResource[] {
    // Whatever can fail comes before the first resource.
    const ordered = inDependencyOrder(plan).map((object) => ({
      object,
      provider: providers.providerOf(object.manifest),
    }));
    const projectsWithBindings = new Set(
      plan.objects
        .filter(({ manifest }) => manifest.type === PROJECT_BINDING)
        .flatMap((binding) => plan.dependencies.get(binding) ?? [])
        .filter(({ manifest }) => manifest.type === PROJECT),
    );
    const ofComponent = pulumi.output(options.dependsOn ?? []).apply((given) => Access.idsOf([given].flat()));
    const resources = new Map<TracedObject, ObjectResource>();
    for (const { object, provider } of ordered) {
      const dependsOn = unique([
        ...(plan.dependencies.get(object) ?? []).flatMap((each) => resources.get(each) ?? []),
        ...object.inputs.flatMap(({ sources }) => sources),
      ]);
      const placement = {
        parent: this,
        componentName: this.componentName,
        provider,
        dependsOn,
        prerequisites: [ofComponent, Access.idsOf(dependsOn)],
        needsBackingNamespace: projectsWithBindings.has(object),
        protect: options.protect,
      };
      const resource = new ObjectResource(plan.estate, object, placement);
      refuseLeftovers(plan.estate, object.manifest, resource, redact);
      resources.set(object, resource);
    }
    return [...resources.values()];
  }

  /** Of all a resource's outputs, only the ID is sure to be unknown in a preview that creates it. */
  private static idsOf(resources: readonly pulumi.Resource[]): pulumi.Input<unknown>[] {
    return resources.map((resource) => {
      if (resource instanceof Access) return resource.deployment.then((each) => Access.idsOf(each.resources));
      return pulumi.CustomResource.isInstance(resource) ? resource.id : undefined;
    });
  }
}

/** Programs often run without a type check, where a misspelt `config` would switch the guardrails off. */
function checkArguments<Key extends string>(args: AccessArgs<Key>): void {
  if (typeof args?.define !== 'function') refuseArgument('`define`', args?.define, 'a function');
  for (const key of Object.keys(args)) {
    if (!ARGUMENTS.some((known) => known === key))
      throw new Error(`Access has no argument ${quote(key)}${didYouMean(key, ARGUMENTS)}`);
  }
  if (args.config !== undefined) requireText('the path of the config', args.config);
  for (const name of ['inputs', 'providers'] as const) {
    const given = args[name] ?? {};
    if (!isJsonObject(given) || pulumi.Output.isInstance(given) || given instanceof Promise)
      throw new Error(`\`${name}\` must be a plain object, with one key for each value`);
  }
}

function redacted(finding: Finding, redact: (text: string) => string): Finding {
  const { object, namespace, message, construct } = finding;
  return {
    ...finding,
    construct: construct && redact(construct),
    object: redact(object),
    namespace: namespace && redact(namespace),
    message: redact(message),
  };
}

function secretsInId(object: TracedObject, redact: (text: string) => string): ResolvedInput[] {
  const { name, namespace = '' } = object.manifest;
  const exposed = Object.entries({ name, namespace }).filter(([, text]) => redact(text) !== text);
  return exposed.flatMap(([key]) => inputsAt(object, `/metadata/${key}`).inputs.filter(({ isSecret }) => isSecret));
}

/** The message of an error from `define`, and where it was thrown. */
function withStack(error: unknown): string {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  return [messageOf(error), ...stack.split('\n').filter((line) => /^\s+at /.test(line))].join('\n');
}
