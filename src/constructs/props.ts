import { memoized } from '../model/support/collections';
import { isJsonObject, JsonObject } from '../model/support/json';
import { quote } from '../model/support/text';
import { refuseArgument, refusePulumiOutput } from './arguments';
import { judgeUnknownProp, Receiver } from './unknown-props';

interface Prop {
  readonly name: string;
  /** A list or a map. */
  readonly isCollection?: boolean;
  /** The struct that it holds, or that its items are. */
  readonly struct?: string;
}

const propsOf = memoized((struct: string): ReadonlyMap<string, Prop> => {
  const props: readonly Prop[] = require('#generated/props')[struct];
  return new Map(props.map((prop) => [prop.name, prop]));
});

/** Checks the names of a struct's props, and copies them, since objects render later and a caller may reuse its own. */
export function acceptProps<T>(struct: string, given: T, receiver: Receiver = {}): T {
  if (!isJsonObject(given)) refuseArgument(struct, given, 'an object');
  const props = propsOf(struct);
  const copy: JsonObject = { ...given };
  for (const key of Object.keys(given)) {
    const value = given[key];
    if (value === undefined || value === null) continue;
    const prop = props.get(key);
    if (prop) {
      copy[key] = acceptValue(`${struct}.${key}`, prop, value, { scope: receiver.scope });
      continue;
    }
    const absent = [...props.keys()].filter((name) => !(name in given));
    judgeUnknownProp(struct, key, absent, receiver);
    delete copy[key];
  }
  return copy as T;
}

/** The props of a grant that a `grant` method makes. The options may name a narrower place, so none is overwritten. */
export function withOptions<Fixed extends object, Options extends object>(
  fixed: Fixed,
  options: Options | undefined,
): Fixed & Options {
  const given: unknown = options ?? {};
  // An instance, such as a date, a condition or a second principal, would be spread into nothing or into unknown props.
  if (!isJsonObject(given) || (given.constructor?.name ?? 'Object') !== 'Object')
    refuseArgument('the options of a grant', options, "a plain object, such as { expires: '2030-01-31' }");
  const repeated = Object.entries(fixed).find(([key, value]) => (given[key] ?? value) !== value);
  if (repeated) throw new Error(`grant() sets ${quote(repeated[0])} itself, so its options cannot; remove it there`);
  return { ...(given as Options), ...fixed };
}

function acceptValue(what: string, prop: Prop, value: NonNullable<unknown>, receiver: Receiver): unknown {
  const accept = (item: unknown): unknown => {
    refusePulumiOutput(what, item);
    return prop.struct ? acceptProps(prop.struct, item, receiver) : item;
  };
  if (!prop.isCollection) return accept(value);
  refusePulumiOutput(what, value);
  if (Array.isArray(value)) return value.map(accept);
  // Anything else, such as a `Lazy` value, stays as it is.
  if (value.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, accept(item)]));
}
