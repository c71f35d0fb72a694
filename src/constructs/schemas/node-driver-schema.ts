import { Construct } from 'constructs';
import { unique } from '../../model/support/collections';
import { didYouMean, quote } from '../../model/support/text';
import { machineConfigKindOf } from '../../platforms/dynamic-schema/drivers';
import { KEEP_ANNOTATIONS, NODE_DRIVER_LABEL, SHARED_SCHEMAS } from '../../platforms/dynamic-schema/kinds';
import { Synthesis } from '../../synth/synthesis';
import { refuseArgument, requireText } from '../arguments';
import { acceptProps } from '../props';
import { compose } from './composition';
import { DynamicSchema } from './dynamic-schema';
import { Field } from './field';
import type { FieldSetProps, IFieldSource } from './field-set';

/** Props of a `NodeDriverSchema`. */
export interface NodeDriverSchemaProps extends FieldSetProps {
  /**
   * The driver's name in lower case, such as `acme`.
   * @default - the construct id
   */
  readonly name?: string;

  /**
   * The fields that a cloud credential must hold, beside those of the drivers that it extends.
   *
   * A field that is named here is required even if it was optional there.
   * @default - none
   */
  readonly credentialFields?: string[];

  /**
   * More fields that a cloud credential may hold. A field that is named here is optional even if it was required.
   * @default - none
   */
  readonly optionalCredentialFields?: string[];

  /**
   * Adds the driver's key to Rancher's shared schemas, without which Rancher generates no CRDs. Apply those objects
   * server-side and never delete them: losing a key deletes every machine config of its driver.
   * @default false
   */
  readonly register?: boolean;
}

/**
 * A node driver's config schema, and the credential schema derived from it.
 *
 * A driver that extends this one gets its fields and its credential fields. Extend `config` for the fields alone.
 *
 * @example
 * const fields = { region: rancher.Field.string(), apiToken: rancher.Field.password() };
 * new rancher.NodeDriverSchema(chart, 'acme', { fields, credentialFields: ['apiToken'], register: true });
 */
export class NodeDriverSchema extends Construct implements IFieldSource {
  /** The schema `<name>config`, from which Rancher generates the CRDs. It is the default child. */
  readonly config: DynamicSchema;
  /** The schema `<name>credentialconfig`, if there are credential fields. */
  readonly credential?: DynamicSchema;
  /** The kind of the driver's machine configs, such as `AcmeConfig`. */
  readonly machineConfigKind: string;
  /** @internal */
  readonly _credentialFields: CredentialFields;

  constructor(scope: Construct, id: string, props: NodeDriverSchemaProps) {
    super(scope, id);
    props = acceptProps('NodeDriverSchemaProps', props, { scope, type: new.target });
    const name = requireText('the name', props.name ?? id);
    if (SHARED_SCHEMAS.has(`${name}config`)) refuseArgument('the name', name, 'one that Rancher does not use itself');
    this.machineConfigKind = machineConfigKindOf(name);
    this.node.defaultChild = this.config = new DynamicSchema(this, 'config', {
      name: `${name}config`,
      labels: { [NODE_DRIVER_LABEL]: name },
      extends: props.extends,
      fields: props.fields,
    });

    this._credentialFields = credentialFieldsOf(props);
    const { required, optional } = this._credentialFields;
    if (required.length + optional.length > 0) {
      this.credential = new DynamicSchema(this, 'credential', {
        name: `${name}credentialconfig`,
        extends: [credentialCopies(this.config, required, optional)],
      });
    }

    if (!props.register) return;
    this.addKey('nodetemplateconfig', `${name}Config`, this.config);
    this.addKey('nodeconfig', `${name}Config`, this.config);
    if (this.credential) this.addKey('credentialconfig', `${name}credentialConfig`, this.credential);
  }

  get sourceName(): string {
    return this.config.sourceName;
  }

  get ownFields(): Record<string, Field> {
    return this.config.ownFields;
  }

  get parents(): IFieldSource[] {
    return this.config.parents;
  }

  /** One object holds all of an app's keys, as two applied by one tool would remove each other's. */
  private addKey(name: string, key: string, schema: DynamicSchema): void {
    const { owner: shared } = Synthesis.of(this).shared(`DynamicSchema/${name}`, () => ({
      owner: new DynamicSchema(this, name, { embedType: SHARED_SCHEMAS.get(name), annotations: KEEP_ANNOTATIONS }),
    }));
    schema._relyOn(shared);
    // Two drivers of one name are reported at synthesis, with both places.
    if (Object.hasOwn(shared.ownFields, key)) return;
    shared.addField(key, Field.schema(schema, { nullable: true, update: name !== 'nodeconfig' }));
  }
}

interface CredentialFields {
  readonly required: string[];
  readonly optional: string[];
}

/** The driver's own choice for a field wins. Between two parents, required wins. */
function credentialFieldsOf(props: NodeDriverSchemaProps): CredentialFields {
  const { credentialFields = [], optionalCredentialFields = [] } = props;
  const inherited = (props.extends ?? []).flatMap(
    (each) => (each as Partial<NodeDriverSchema>)._credentialFields ?? [],
  );
  const required = unique([...inherited.flatMap((each) => each.required), ...credentialFields]).filter(
    (name) => !optionalCredentialFields.includes(name),
  );
  const optional = unique([...inherited.flatMap((each) => each.optional), ...optionalCredentialFields]);
  return { required, optional: optional.filter((name) => !required.includes(name)) };
}

/** The named fields of the config as they are at synthesis. */
function credentialCopies(config: DynamicSchema, required: string[], optional: string[]): IFieldSource {
  const copies = (): Record<string, Field> => {
    const fields = compose(config);
    const entries = [...required, ...optional].map((name) => {
      const field = fields.get(name)?.field;
      if (!field) {
        const advice = didYouMean(name, fields.keys(), 'add it to the fields');
        throw new Error(`the credential field ${quote(name)} is not a field of ${config.sourceName}${advice}`);
      }
      const { type, ...attributes } = field._json;
      return [name, Field.custom(field.type, { ...attributes, create: true, required: !optional.includes(name) })];
    });
    return Object.fromEntries(entries);
  };
  // A misspelt name throws here, at the user's line.
  copies();
  return {
    sourceName: config.sourceName,
    parents: [],
    get ownFields() {
      return copies();
    },
  };
}
