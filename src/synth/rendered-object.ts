import { isDeepStrictEqual } from 'node:util';
import { ApiObject, ApiObjectProps, JsonPatch } from 'cdk8s';
import type { Construct } from 'constructs';
import type { Estate } from '../model/objects/estate';
import type { JsonObject } from '../model/support/json';
import type { Document, Position } from '../model/objects/manifest';
import { isMetadataUnchanged, plainMetadata, replaceFields } from './cdk8s-adapter';
import { sortedCopy } from './plain-json';
import { draftRolesOf, RENDERED, Synthesis } from './synthesis';

/** What a construct supplies to its ApiObject. */
export interface Renderer {
  /** The fields beside `metadata`. It runs at synthesis, so later additions count. */
  render(): JsonObject;
  /** Rewrites the patched JSON with knowledge of the app's other roles, as flattening does. */
  finish?(draft: JsonObject, roles: Estate): JsonObject;
  /**
   * A number that changes whenever `render` could give something else for the same config and the same other objects.
   * Without it, each question about the app renders this object again.
   */
  revision?(): number;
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
  /** Whether the last draft held nothing that cdk8s had to resolve. */
  private wasPlain = false;

  constructor(
    scope: Construct,
    header: ApiObjectProps,
    private readonly renderer: Renderer,
  ) {
    super(scope, 'Resource', header);
    this.fields = header;
    this.synthesis = Synthesis.of(this.chart);
    this.synthesis.orderOutputOf(this.chart);
  }

  /** The JSON with `Lazy` values and patches applied, before `finish`. */
  draft(): JsonObject {
    return this.synthesis.cached('drafts', this, () => {
      const fields = this.renderer.render();
      const plain = this.plainJson(fields);
      this.wasPlain = plain !== undefined;
      if (plain) return plain;
      replaceFields(this.fields, fields);
      return super.toJson();
    });
  }

  override toJson(): JsonObject {
    const { finish } = this.renderer;
    if (!finish) return this.draft();
    return this.synthesis.withinPass(() =>
      this.synthesis.cached('finished', this, () => finish(this.draft(), draftRolesOf(this))),
    );
  }

  override addJsonPatch(...patches: JsonPatch[]): void {
    this.isPatched = true;
    super.addJsonPatch(...patches);
  }

  /** Gives a test of whether the draft is still what it is now. */
  watch(): () => boolean {
    const draft = this.draft();
    const { revision } = this.renderer;
    if (!revision || !this.wasPlain) return () => isDeepStrictEqual(this.draft(), draft);
    const seen = revision();
    return () =>
      !this.isPatched && revision() === seen && isMetadataUnchanged(this.metadata, draft.metadata as JsonObject);
  }

  toDocument(json: JsonObject): Document {
    return { json, locate: (field) => ({ ...this.renderer.locate(field), construct: this.node.scope?.node.path }) };
  }

  /** What cdk8s would render, at a fraction of the cost. Undefined where a patch, a resolver or a token is involved. */
  private plainJson({ apiVersion, kind, metadata: ignored, ...rest }: JsonObject): JsonObject | undefined {
    if (this.isPatched || !this.synthesis.hasStockRendering()) return undefined;
    const metadata = plainMetadata(this.metadata);
    const header = { apiVersion: apiVersion ?? this.apiVersion, kind: kind ?? this.kind, metadata };
    return metadata && sortedCopy(rest, header);
  }
}
