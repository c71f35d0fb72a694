import type { JsonObject } from '../../model/support/json';
import { slotOf } from '../../platforms/dynamic-schema/field-types';
import { CallSite } from '../../synth/call-site';
import { refuseArgument, requireText } from '../arguments';
import { acceptProps } from '../props';
import type { DynamicSchema } from './dynamic-schema';
import type {
  ArrayFieldOptions,
  BooleanFieldOptions,
  CustomFieldOptions,
  EnumFieldOptions,
  FieldOptions,
  IntFieldOptions,
  StringFieldOptions,
} from './field-options';
import { FieldType } from './field-type';

/** One field of a schema. Each factory offers what its type honours, and puts the default in the right slot. */
export class Field {
  /** Text. Use it for a driver's numeric flags too, as Rancher does. */
  static string(options: StringFieldOptions = {}): Field {
    return Field.typed(FieldType.STRING, options);
  }

  /** Text that Rancher's API never returns. In a machine config it is plain text, so put it in the credential. */
  static password(options: StringFieldOptions = {}): Field {
    return Field.typed(FieldType.PASSWORD, options);
  }

  /** A whole number. Rancher does not pass these to a driver. */
  static int(options: IntFieldOptions = {}): Field {
    return Field.typed(FieldType.INT, options);
  }

  /** True or false. */
  static boolean(options: BooleanFieldOptions = {}): Field {
    return Field.typed(FieldType.BOOLEAN, options);
  }

  /** One of these values, or `""`. It is emitted as a string with options, as a CRD ignores those of the type `enum`. */
  static enum(values: string[], options: EnumFieldOptions = {}): Field {
    if (!Array.isArray(values) || values.length === 0) refuseArgument('the values', values, 'a non-empty list');
    return Field.typed(FieldType.STRING, { ...options, options: values });
  }

  /** A list. */
  static array(items: FieldType, options: ArrayFieldOptions = {}): Field {
    return Field.typed(FieldType.arrayOf(items), options);
  }

  /** A map with keys of text. Rancher does not pass maps to a driver. */
  static map(values: FieldType, options: FieldOptions = {}): Field {
    return Field.typed(FieldType.mapOf(values), options);
  }

  /** The ID of an object of a type of Rancher's API, such as `user`. In a machine config it is any text. */
  static reference(target: string, options: FieldOptions = {}): Field {
    return Field.typed(FieldType.custom(`reference[${requireText('the target', target)}]`), options);
  }

  /** An object of another schema. Only Rancher's own API can nest one; a driver's schema cannot. */
  static schema(schema: DynamicSchema, options: FieldOptions = {}): Field {
    return Field.typed(schema?.fieldType ?? refuseArgument('the schema', schema, 'a DynamicSchema'), options);
  }

  /** A field of any type, with any attribute. */
  static custom(type: FieldType, options: CustomFieldOptions = {}): Field {
    return new Field(type, options);
  }

  private static typed(type: FieldType, options: FieldOptions & { default?: unknown; options?: string[] }): Field {
    if (options.default === undefined) return new Field(type, options);
    const slot = slotOf(type.typeName);
    if (!slot) throw new Error(`Rancher reads no default for the type '${type.typeName}'; remove it`);
    return new Field(type, { ...options, default: { [slot]: options.default } });
  }

  /** @internal */
  readonly _site = new CallSite();
  /** @internal */
  readonly _json: JsonObject;

  /** @param type Its type. */
  private constructor(
    readonly type: FieldType,
    options: FieldOptions & { default?: unknown },
  ) {
    options = acceptProps('CustomFieldOptions', options);
    const { create = true, update = true } = options;
    const all: JsonObject = { ...options, type: FieldType._nameOf(type), create, update };
    // A bound of 0 stays, so that the checks can report it.
    const isSet = (value: unknown): boolean => value !== undefined && value !== false && value !== '';
    this._json = Object.fromEntries(Object.entries(all).filter(([, value]) => isSet(value)));
  }
}
