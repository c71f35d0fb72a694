import type { Construct } from 'constructs';
import { acceptProps } from '../props';
import { applyDefaults } from './operator-defaults';

/** An API version of `authorization.azure.com`. Role definitions have only the two of 2022. */
export enum ApiVersion {
  /** From ASO 2.4.0, and from 2.8.0 for role definitions. */
  V1API20220401 = 'v1api20220401',
  /** From ASO 2.0.0. */
  V1API20200801_PREVIEW = 'v1api20200801preview',
  /** Up to ASO 2.3.0. */
  V1BETA20200801_PREVIEW = 'v1beta20200801preview',
  /** Up to ASO 2.0.0-beta.5. */
  V1ALPHA1API20200801_PREVIEW = 'v1alpha1api20200801preview',
  /** From ASO 2.21.0. */
  V20220401 = 'v20220401',
  /** From ASO 2.21.0. */
  V20200801_PREVIEW = 'v20200801preview',
}

/** What ASO does in Azure for an object. */
export enum ReconcilePolicy {
  /** It creates, updates and deletes the resource. */
  MANAGE = 'manage',
  /** It only reads the resource. */
  SKIP = 'skip',
  /** It creates and updates the resource, and leaves it in Azure when the object is deleted. */
  DETACH_ON_DELETE = 'detach-on-delete',
}

/** How ASO makes up a GUID. */
export enum NamingConvention {
  /** From the namespace, the name and perhaps the owner, so two clusters of one tenant can collide. */
  STABLE = 'stable',
  /** At random, so a rebuilt cluster cannot adopt what the old one made. */
  RANDOM = 'random',
}

/** Writes the result of a CEL expression to a ConfigMap or a Secret. */
export interface ExportExpression {
  /** The ConfigMap or Secret. */
  readonly name: string;

  /** The expression, such as `self.status.id`. */
  readonly value: string;

  /**
   * The key to write.
   * @default - the expression gives a map of keys
   */
  readonly key?: string;

  /**
   * Labels for the ConfigMap or Secret.
   * @default - none
   */
  readonly labels?: Record<string, string>;

  /**
   * Annotations for the ConfigMap or Secret.
   * @default - none
   */
  readonly annotations?: Record<string, string>;
}

/** Settings for ASO itself, which Azure never sees. */
export interface OperatorSpec {
  /**
   * Leaves the GUID of an assignment to ASO, to keep one that was made that way. From ASO 2.9.0.
   * @default - the GUID is derived here
   */
  readonly namingConvention?: NamingConvention;

  /**
   * Values to export to ConfigMaps. From ASO 2.11.0.
   * @default - none
   */
  readonly configMapExpressions?: ExportExpression[];

  /**
   * Values to export to Secrets. From ASO 2.11.0.
   * @default - none
   */
  readonly secretExpressions?: ExportExpression[];
}

/** The props that role assignments and role definitions share. */
export interface OperatorProps {
  /**
   * The object's namespace, in which its references and credentials are found.
   * @default - the chart's
   */
  readonly namespace?: string;

  /**
   * Its GUID in Azure. Set it to adopt what exists there.
   * @default - derived from what identifies it
   */
  readonly azureName?: string;

  /**
   * A name for the cluster, such as `prod`, which keeps derived GUIDs apart between the clusters of one tenant.
   *
   * It is needed, and counts, only where a Kubernetes reference stands in for an ID. Changing it replaces the resource.
   * @default - that of `Operator.configure`, if any
   */
  readonly environment?: string;

  /**
   * What it is for, as Azure shows it.
   * @default - none
   */
  readonly description?: string;

  /**
   * The API version to emit.
   * @default - `v1api20220401`, or the newest that the config's `asoVersion` serves
   */
  readonly apiVersion?: ApiVersion;

  /**
   * What ASO does in Azure.
   * @default - that of `Operator.configure`, or else of the namespace or the operator, normally `MANAGE`
   */
  readonly reconcilePolicy?: ReconcilePolicy;

  /**
   * The name of a Secret in the same namespace that holds the credential for ASO to use.
   * @default - that of `Operator.configure`, or of the config's subscription, or else that of the namespace or the operator
   */
  readonly credentialFrom?: string;

  /**
   * Settings for ASO itself.
   * @default - none
   */
  readonly operatorSpec?: OperatorSpec;
}

/** Settings that a scope gives to all its Azure objects. Each object can override them. */
export interface OperatorDefaults {
  /**
   * A name for the cluster, such as `prod`, for each object that needs an `environment` to derive its GUID.
   * @default - that of a scope above, if any
   */
  readonly environment?: string;

  /**
   * What ASO does in Azure.
   * @default - that of a scope above, if any
   */
  readonly reconcilePolicy?: ReconcilePolicy;

  /**
   * The name of a Secret, in each object's namespace, that holds the credential for ASO to use.
   * @default - that of a scope above, if any
   */
  readonly credentialFrom?: string;
}

/**
 * Settings for Azure Service Operator that hold for a whole app, chart or bundle.
 *
 * @example
 * azure.Operator.configure(chart, { environment: 'prod', credentialFrom: 'prod-credential' });
 */
export class Operator {
  /**
   * Gives settings to the assignments, role definitions and identities below `scope`. Call it before you create them.
   *
   * For each setting, the nearest scope that has it applies.
   */
  static configure(scope: Construct, defaults: OperatorDefaults): void {
    applyDefaults(scope, acceptProps('OperatorDefaults', defaults, { scope }));
  }

  private constructor() {}
}
