/** What every field takes. */
export interface FieldOptions {
  /**
   * What the field is for.
   * @default - none
   */
  readonly description?: string;

  /**
   * Demands a value. In a machine config a default, even an implicit one, always meets the demand.
   * @default false
   */
  readonly required?: boolean;

  /**
   * Admits null. In a CRD, strings, arrays and maps always do.
   * @default false
   */
  readonly nullable?: boolean;

  /**
   * Whether Rancher's API keeps the value on creation. A CRD ignores it.
   * @default true
   */
  readonly create?: boolean;

  /**
   * Whether Rancher's API keeps the value on update. A CRD ignores it.
   * @default true
   */
  readonly update?: boolean;
}

/** Options of a string or a password. */
export interface StringFieldOptions extends FieldOptions {
  /**
   * The value where none is given.
   * @default ""
   */
  readonly default?: string;

  /**
   * The least length. In a driver's schema the default must meet it.
   * @default - none
   */
  readonly minLength?: number;

  /**
   * The greatest length. Rancher reads 0 as no bound.
   * @default - none
   */
  readonly maxLength?: number;

  /**
   * The characters allowed: the inside of an RE2 class in a CRD, such as `a-z0-9-`, and a literal list in a credential.
   * @default - all
   */
  readonly validChars?: string;

  /**
   * The characters refused. A CRD ignores it beside `validChars`.
   * @default - none
   */
  readonly invalidChars?: string;
}

/** Options of a choice. */
export interface EnumFieldOptions extends FieldOptions {
  /**
   * The value where none is given.
   * @default ""
   */
  readonly default?: string;
}

/** Options of a whole number. */
export interface IntFieldOptions extends FieldOptions {
  /**
   * The value where none is given.
   * @default 0
   */
  readonly default?: number;

  /**
   * The least value. Rancher reads 0 as no bound.
   * @default - none
   */
  readonly min?: number;

  /**
   * The greatest value. Rancher reads 0 as no bound.
   * @default - none
   */
  readonly max?: number;
}

/** Options of a boolean. */
export interface BooleanFieldOptions extends FieldOptions {
  /**
   * The value where none is given.
   * @default false
   */
  readonly default?: boolean;
}

/** Options of a list. */
export interface ArrayFieldOptions extends FieldOptions {
  /**
   * The value where none is given. Only a list of `FieldType.STRING` can have one.
   * @default - none
   */
  readonly default?: string[];
}

/** A default as Rancher stores it. The type decides which one slot is read. */
export interface DefaultSlots {
  /**
   * Read by `string` and `password`.
   * @default ""
   */
  readonly stringValue?: string;

  /**
   * Read by `int`.
   * @default 0
   */
  readonly intValue?: number;

  /**
   * Read by `boolean`.
   * @default false
   */
  readonly boolValue?: boolean;

  /**
   * Read by `array[string]`.
   * @default - none
   */
  readonly stringSliceValue?: string[];
}

/** Every attribute of a field. The checks report those that its type ignores. */
export interface CustomFieldOptions extends FieldOptions {
  /**
   * The default, by slot.
   * @default - the zero value of the slot that the type reads
   */
  readonly default?: DefaultSlots;

  /**
   * The least value. Rancher reads 0 as no bound.
   * @default - none
   */
  readonly min?: number;

  /**
   * The greatest value. Rancher reads 0 as no bound.
   * @default - none
   */
  readonly max?: number;

  /**
   * The least length. In a driver's schema the default must meet it.
   * @default - none
   */
  readonly minLength?: number;

  /**
   * The greatest length. Rancher reads 0 as no bound.
   * @default - none
   */
  readonly maxLength?: number;

  /**
   * The characters allowed: the inside of an RE2 class in a CRD, such as `a-z0-9-`, and a literal list in a credential.
   * @default - all
   */
  readonly validChars?: string;

  /**
   * The characters refused. A CRD ignores it beside `validChars`.
   * @default - none
   */
  readonly invalidChars?: string;

  /**
   * The values allowed. A CRD honours them on the type `string` only.
   * @default - any
   */
  readonly options?: string[];

  /**
   * Has no effect.
   * @default false
   */
  readonly unique?: boolean;

  /**
   * Has no effect, as Rancher always treats it as true.
   * @default false
   */
  readonly dynamicField?: boolean;
}
