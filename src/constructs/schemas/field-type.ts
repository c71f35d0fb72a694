import { refuseArgument } from '../arguments';

/** The type of a field, or of the items of an array or a map. */
export class FieldType {
  /** Text. */
  static readonly STRING = new FieldType('string');
  /** Text that Rancher's API never returns. In a machine config it is plain text. */
  static readonly PASSWORD = new FieldType('password');
  /** A whole number. Rancher does not pass these to a driver. */
  static readonly INT = new FieldType('int');
  /** True or false. */
  static readonly BOOLEAN = new FieldType('boolean');
  /** Any number. */
  static readonly FLOAT = new FieldType('float');
  /** A whole number or text. */
  static readonly INT_OR_STRING = new FieldType('intOrString');
  /** In a machine config, a map of anything. */
  static readonly JSON = new FieldType('json');

  /** A list. */
  static arrayOf(items: FieldType): FieldType {
    return new FieldType(`array[${FieldType._nameOf(items)}]`);
  }

  /** A map with keys of text. */
  static mapOf(values: FieldType): FieldType {
    return new FieldType(`map[${FieldType._nameOf(values)}]`);
  }

  /** A type as Rancher spells it, such as `hostname`, `date`, `base64`, `dnsLabel` or the ID of a schema. */
  static custom(name: string): FieldType {
    return new FieldType(typeof name === 'string' ? name : refuseArgument('a type name', name, 'a string'));
  }

  /** @internal */
  static _nameOf(type: FieldType): string {
    return type?.typeName ?? refuseArgument('the type', type, 'a FieldType, such as FieldType.STRING');
  }

  /** @param typeName The type as it is emitted. */
  private constructor(readonly typeName: string) {}
}
