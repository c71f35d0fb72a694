import { Lazy } from 'cdk8s';
import type { Construct } from 'constructs';
import * as imported from '../../../imports/schemas-management.cattle.io';
import { Annotation } from '../../model/objects/annotations';
import type { Estate } from '../../model/objects/estate';
import { JsonObject, segmentsOf } from '../../model/support/json';
import { quote } from '../../model/support/text';
import { FIELD_CONFLICT } from '../../platforms/dynamic-schema/checks/crds';
import { resolveFields } from '../../platforms/dynamic-schema/effective-fields';
import { defaultOf } from '../../platforms/dynamic-schema/field-types';
import { fieldPointer, Schema } from '../../platforms/dynamic-schema/kinds';
import { Synthesis } from '../../synth/synthesis';
import { isInTree } from '../../synth/tree';
import { AccessObject, AccessObjectProps, withoutUnset } from '../access-object';
import { requireText } from '../arguments';
import { acceptProps } from '../props';
import { disguiseKeys, restoreKeys } from './awkward-keys';
import { checkedFields, checkedParents, compose } from './composition';
import type { Field } from './field';
import type { FieldSetProps, IFieldSource } from './field-set';
import { FieldType } from './field-type';

/** An action that Rancher's API shows and does not serve. */
export interface SchemaAction {
  /**
   * The type that it takes.
   * @default - none
   */
  readonly input?: string;

  /**
   * The type that it returns.
   * @default - none
   */
  readonly output?: string;
}

/** A filter that Rancher's API shows and does not serve. */
export interface SchemaFilter {
  /**
   * Its operators.
   * @default - none
   */
  readonly modifiers?: string[];
}

/** Props of a `DynamicSchema`. */
export interface DynamicSchemaProps extends AccessObjectProps, FieldSetProps {
  /**
   * Its ID in Rancher's API. It has no bearing on CRDs.
   * @default - the object's name
   */
  readonly schemaName?: string;

  /**
   * The ID of a type of Rancher's API that receives these fields. One type takes only one such schema.
   * @default - none
   */
  readonly embedType?: string;

  /**
   * Whether to embed into `embedType`.
   * @default - true if `embedType` is given
   */
  readonly embed?: boolean;

  /**
   * Has no effect: it does not name the CRD.
   * @default - none
   */
  readonly pluralName?: string;

  /**
   * Has no effect: nothing serves them.
   * @default - none
   */
  readonly resourceMethods?: string[];

  /**
   * Has no effect: nothing serves them.
   * @default - none
   */
  readonly collectionMethods?: string[];

  /**
   * Has no effect: nothing serves them.
   * @default - none
   */
  readonly resourceActions?: Record<string, SchemaAction>;

  /**
   * Has no effect: nothing serves them.
   * @default - none
   */
  readonly collectionActions?: Record<string, SchemaAction>;

  /**
   * Has no effect: nothing serves them.
   * @default - none
   */
  readonly collectionFilters?: Record<string, SchemaFilter>;

  /**
   * Has no effect: nothing reads them.
   * @default - none
   */
  readonly collectionFields?: Record<string, Field>;

  /**
   * Has no effect: nothing reads them.
   * @default - none
   */
  readonly includeableLinks?: string[];

  /**
   * Has no effect: Rancher uses the resourceVersion in its place.
   * @default - none
   */
  readonly dynamicSchemaVersion?: string;
}

/** A field that a schema ends up with. */
export interface EffectiveField {
  /** Its key. */
  readonly name: string;

  /** Its type, as emitted. */
  readonly type: string;

  /** Where it was declared: `DynamicSchema/name` or `FieldSet/name`. */
  readonly from: string;

  /**
   * The default that Rancher uses, given or implicit.
   * @default - none
   */
  readonly default?: unknown;

  /**
   * The schema that embeds it here. It is then in Rancher's own API only, and in no CRD.
   * @default - it is not embedded
   */
  readonly embeddedBy?: string;
}

/** A type of Rancher's API. For a node driver, use `NodeDriverSchema`. */
export class DynamicSchema extends AccessObject implements IFieldSource {
  readonly sourceName: string;
  /** This schema as the type of another's field. Its `typeName` is the ID to give as an `embedType`. */
  readonly fieldType: FieldType;
  private readonly declared: Map<string, Field>;
  private readonly extended: IFieldSource[];

  constructor(scope: Construct, id: string, props: DynamicSchemaProps = {}) {
    props = acceptProps('DynamicSchemaProps', props, { scope, type: new.target });
    super(scope, id);
    const { name: givenName, labels, annotations, extends: parents, fields, collectionFields, ...settings } = props;
    const name = requireText('the name', givenName ?? id);
    this.sourceName = `DynamicSchema/${name}`;
    this.fieldType = FieldType.custom(props.schemaName || name);
    this.declared = new Map(Object.entries(checkedFields(fields)));
    this.extended = checkedParents(parents);
    const unread = Object.entries(checkedFields(collectionFields)).map(([key, field]) => [key, field._json]);

    const spec = (): JsonObject => ({
      ...settings,
      embed: props.embed ?? Boolean(props.embedType),
      resourceFields: Object.fromEntries([...compose(this)].map(([key, { field }]) => [key, field._json])),
      collectionFields: Object.fromEntries(unread),
    });
    this._emit({
      ...imported.DynamicSchema.GVK,
      name,
      labels,
      annotations: { [Annotation.FIELD_ORIGINS]: Lazy.any({ produce: () => this.origins() }), ...annotations },
      render: () => ({ spec: disguiseKeys(withoutUnset(spec())) }),
      finish: restoreKeys,
      siteOf: (field) => {
        const [, map, key] = segmentsOf(field);
        return map === 'resourceFields' ? (this.declared.get(key) ?? compose(this).get(key)?.field)?._site : undefined;
      },
    });
    if (this.extended.length > 0) this.watchForConflicts();
  }

  get ownFields(): Record<string, Field> {
    return Object.fromEntries(this.declared);
  }

  get parents(): IFieldSource[] {
    return [...this.extended];
  }

  /** Its own, inherited and embedded fields as the app stands, patches included, sorted by name. */
  get effectiveFields(): EffectiveField[] {
    const synthesis = Synthesis.of(this);
    return synthesis.withinPass(() => {
      const estate = synthesis.estate();
      return resolveFields(estate, this.manifestIn(estate)).fields.map(({ field, ...origin }) => ({
        ...origin,
        type: field.type ?? '',
        default: defaultOf(field),
      }));
    });
  }

  /** Adds a field, or overrides an inherited one. Schemas that extend this one get it too. */
  addField(name: string, field: Field): void {
    if (this.declared.has(name)) throw new Error(`${this.sourceName} already has a field ${quote(name)}`);
    this.declared.set(name, checkedFields({ [name]: field })[name]);
  }

  private manifestIn(estate: Estate): Schema {
    return estate.manifestOf(this.apiObject.toJson()) as Schema;
  }

  /** Composition leaves no trace in the spec, so `explain` reads it from an annotation. */
  private origins(): string | undefined {
    const inherited = [...compose(this)].filter(([key]) => !this.declared.has(key));
    const origins = inherited.map(([key, { from }]) => [key, from]).sort();
    return origins.length > 0 ? JSON.stringify(Object.fromEntries(origins)) : undefined;
  }

  private watchForConflicts(): void {
    const synthesis = Synthesis.of(this);
    const watched = synthesis.shared(FIELD_CONFLICT.id, () => {
      const schemas: DynamicSchema[] = [];
      synthesis.checks.push({
        ...FIELD_CONFLICT,
        judgesUnknownFields: true,
        run(estate, report) {
          for (const schema of schemas.filter(isInTree)) {
            for (const [key, { from, rival }] of compose(schema)) {
              const manifest = rival && schema.manifestIn(estate);
              const message = `${from} and ${rival} disagree on the field ${quote(key)}; define it in this schema`;
              if (manifest) report(manifest, fieldPointer(key), message);
            }
          }
        },
      });
      return { owner: synthesis.validator, schemas };
    });
    watched.schemas.push(this);
  }
}
