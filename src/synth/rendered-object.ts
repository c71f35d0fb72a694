import { ApiObject, ApiObjectProps, App, JsonPatch } from 'cdk8s';
import type { Construct } from 'constructs';
import type { Estate } from '../model/estate';
import type { JsonObject } from '../model/json';
import type { Document, Position } from '../model/manifest';
import { hasStockRendering, sortedCopy } from './plain-json';
import { RENDERED, Synthesis } from './synthesis';

/** What a construct supplies to its ApiObject. */
export interface Renderer {
  /** The fields beside `metadata`. It runs at synthesis, so later additions count. */
  render(): JsonObject;
  /** Rewrites the patched JSON with knowledge of the app's other roles, as flattening does. */
  finish?(draft: JsonObject, roles: Estate): JsonObject;
  locate(field: string): Position;
}

/**
 * The ApiObject behind each of our constructs. It is not an imported class, because those filter fields after patches
 * and so drop a patch to a field that they spell differently.
 */
export class RenderedObject extends ApiObject {
  readonly [RENDERED] = true;
  private readonly fields: JsonObject;
  private readonly synthesis: Synthesis;
  private isPatched = false;

  constructor(
    scope: Construct,
    header: ApiObjectProps,
    private readonly renderer: Renderer,
  ) {
    // ApiObject keeps this object and reads it anew in each toJson.
    const fields = { ...header };
    super(scope, 'Resource', fields);
    this.fields = fields;
    this.synthesis = Synthesis.of(this);
    this.synthesis.orderOutputOf(this.chart);
  }

  /** The JSON with `Lazy` values and patches applied, before `finish`. */
  draft(): JsonObject {
    return this.synthesis.cached('drafts', this, () => {
      for (const key of Object.keys(this.fields))
        if (key !== 'apiVersion' && key !== 'kind') this.fields[key] = undefined;
      Object.assign(this.fields, this.renderer.render());
      return this.plainJson() ?? super.toJson();
    });
  }

  override toJson(): JsonObject {
    const { finish } = this.renderer;
    if (!finish) return this.draft();
    return this.synthesis.withinPass(() =>
      this.synthesis.cached('finished', this, () => finish(this.draft(), this.synthesis.draftRoles())),
    );
  }

  override addJsonPatch(...patches: JsonPatch[]): void {
    this.isPatched = true;
    super.addJsonPatch(...patches);
  }

  /** What cdk8s would render, at a fraction of the cost. Undefined where a patch, a resolver or a token has a say. */
  private plainJson(): JsonObject | undefined {
    const { apiVersion, kind, metadata, ...rest } = this.fields;
    const fields = this.isPatched || !hasStockRendering(App.of(this.chart)) ? undefined : sortedCopy(rest);
    return fields && { apiVersion, kind, metadata: this.metadata.toJson(), ...fields };
  }

  toDocument(json: JsonObject): Document {
    return { json, locate: (field) => ({ ...this.renderer.locate(field), construct: this.node.scope?.node.path }) };
  }
}
