import { ApiObject, ApiObjectMetadataDefinition } from 'cdk8s';
import { Construct } from 'constructs';
import { CheckInfo, generalFinding } from '../model/findings/check';
import type { JsonObject } from '../model/support/json';
import type { Position } from '../model/objects/manifest';
import { SHARED_OBJECT_REMOVED } from '../review/checks';
import { CallSite } from '../synth/call-site';
import { NO_NAMESPACE } from '../synth/cdk8s-adapter';
import { RenderedObject, Renderer } from '../synth/rendered-object';
import { Synthesis } from '../synth/synthesis';
import { isInTree } from '../synth/tree';

/** The props that every construct of this library takes. */
export interface AccessObjectProps {
  /**
   * The object's name, which is its identity in the cluster. Set it to adopt an object that exists.
   * @default - the construct id; for a binding or an assignment, a name derived from what it grants
   */
  readonly name?: string;

  /**
   * Labels for the object.
   * @default - only the chart's labels
   */
  readonly labels?: Record<string, string>;

  /**
   * Annotations for the object.
   * @default - none
   */
  readonly annotations?: Record<string, string>;
}

/** What a construct emits. */
export interface Emission extends AccessObjectProps, Omit<Renderer, 'locate'> {
  readonly apiVersion: string;
  readonly kind: string;
  readonly name: string;
  /** Undefined for a cluster-scoped object, which then does not take the chart's. */
  readonly namespace?: string;
  /** The call that wrote a field, where that is not the constructor. */
  siteOf?(field: string): CallSite | undefined;
  /** Faults that the manifest will not show. Each fails synthesis. */
  readonly refusals?: readonly { readonly check: CheckInfo; readonly message: string }[];
}

/** A construct that emits one Kubernetes object. Using any of them switches validation on for the whole app. */
export abstract class AccessObject extends Construct {
  /** @internal */
  readonly _site: CallSite;
  private emitted?: ApiObject;

  protected constructor(scope: Construct, id: string) {
    super(scope, id);
    this._site = new CallSite(new.target);
  }

  /** The underlying object, for JSON patches and dependencies. It is also the default child. */
  get apiObject(): ApiObject {
    if (!this.emitted) throw new Error(`${this.node.path} has not emitted its object`);
    return this.emitted;
  }

  /** The name of the emitted object. */
  get name(): string {
    return this.apiObject.name;
  }

  /** The object's metadata, to add labels, annotations or finalizers later. */
  get metadata(): ApiObjectMetadataDefinition {
    return this.apiObject.metadata;
  }

  /** @internal */
  protected _emit({
    apiVersion,
    kind,
    name,
    namespace = NO_NAMESPACE,
    labels,
    annotations,
    render,
    finish,
    revision,
    siteOf,
    refusals = [],
  }: Emission): void {
    const locate = (field: string): Position => (siteOf?.(field) ?? this._site).position;
    const header = { apiVersion, kind, metadata: { name, namespace, labels, annotations } };
    this.emitted = new RenderedObject(this, header, { render, finish, revision, locate });
    for (const { check, message } of refusals) this._refuse(check, message);
  }

  /**
   * Stands for another construct's object, and emits none.
   * @internal
   */
  protected _share(other: AccessObject): void {
    this.emitted = this.node.defaultChild = other.apiObject;
    this._relyOn(other);
  }

  /**
   * Fails synthesis if the other construct is removed and this one is not, as its part of the output would go too.
   * @internal
   */
  _relyOn(other: AccessObject): void {
    const message = `${other.node.path} emitted an object for this construct too, and was removed; remove both, or remove it first`;
    this._refuseLater(SHARED_OBJECT_REMOVED, () => (isInTree(other.apiObject) ? undefined : message));
  }

  /**
   * Fails synthesis for a reason that the manifests will not show, listed with all other errors.
   * @internal
   */
  protected _refuse(check: CheckInfo, message: string, field = ''): void {
    this._refuseLater(check, () => message, field);
  }

  /**
   * Fails synthesis if `fault` then gives a message.
   * @internal
   */
  protected _refuseLater(check: CheckInfo, fault: () => string | undefined, field = ''): void {
    Synthesis.of(this).faults.push(() => {
      const message = isInTree(this) ? fault() : undefined;
      if (message === undefined) return undefined;
      return {
        ...generalFinding(check, message),
        apiVersion: this.apiObject.apiVersion,
        object: `${this.apiObject.kind}/${this.name}`,
        field,
        ...this._site.position,
        construct: this.node.path,
      };
    });
  }
}

/** The `revision` of an object whose fields are settled when it is made. */
export const NEVER_REVISED = (): number => 0;

/** Drops false, empty text, empty lists and empty maps. Rancher's controllers would, and Git would then show drift. */
export function withoutUnset(fields: JsonObject): JsonObject {
  const isEmpty = (value: unknown): boolean => typeof value === 'object' && Object.keys(value ?? {}).length === 0;
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value && !isEmpty(value)));
}
