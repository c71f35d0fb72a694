import { derived, Estate } from '../../model/objects/estate';
import { own, pointer } from '../../model/support/json';
import { Manifest, mention } from '../../model/objects/manifest';
import { describeShapeError } from '../../model/objects/shape';
import { didYouMean, hasPlaceholder, quote } from '../../model/support/text';
import { configShapeOf, HEADER_FIELDS } from './crd';
import { crdFaultsOf } from './crd-faults';
import { Driver, driversIn } from './drivers';
import type { Property } from './field-types';
import { MACHINE_CONFIG_GROUP, MACHINE_CONFIG_VERSION } from './kinds';
import { isConstrained, isDropped, valueErrors } from './values';

/** Something that the API server will refuse in a machine config, or that cannot be judged. */
export interface Verdict {
  readonly isRefused: boolean;
  readonly field: string;
  readonly message: string;
}

const refused = (field: string, message: string): Verdict => ({ isRefused: true, field, message });
const undecided = (field: string, message: string): Verdict => ({ isRefused: false, field, message });

/** By lower-case kind. A schema's own name leads to it too, where a misspelt key gave it another kind. */
export const driversByKind = derived((estate): Map<string, Driver> => {
  const drivers = [...driversIn(estate).values()];
  return new Map([
    ...drivers.map((driver): [string, Driver] => [driver.schema.name, driver]),
    ...drivers.map((driver): [string, Driver] => [driver.kind.toLowerCase(), driver]),
  ]);
});

/** Judges a machine config as the API server would on creation, under strict field validation. */
export function judgeMachineConfig(estate: Estate, config: Manifest): Verdict[] {
  const { apiVersion, version, kind } = config;
  if (hasPlaceholder(apiVersion + kind)) return [undecided('/kind', 'its kind is unknown until it is substituted')];
  if (version !== MACHINE_CONFIG_VERSION) {
    const served = `${MACHINE_CONFIG_GROUP}/${MACHINE_CONFIG_VERSION}`;
    return [refused('/apiVersion', `${quote(apiVersion)} is not served; use '${served}'`)];
  }
  if (kind === '') return [refused('/kind', 'kind is required')];

  const driver = driversByKind(estate).get(kind.toLowerCase());
  if (!driver) {
    const kinds = [...driversIn(estate).values()].map((each) => each.kind);
    const advice = didYouMean(kind, kinds, "add it, or an export of it to an 'existing' folder");
    return [
      undecided(
        '/kind',
        `its values were not checked, as the DynamicSchema ${quote(kind.toLowerCase())} is not in the input${advice}`,
      ),
    ];
  }
  // Where the key is not in the input, the capitals inside the driver's name are not known.
  if (kind !== driver.kind && (driver.hasKey || !/^[A-Z].*Config$/.test(kind))) {
    return [refused('/kind', `${mention(driver.schema)} yields the kind ${driver.kind}, not ${kind}; use that`)];
  }
  const isSpecUnreadable = driver.schema.shapeProblems.some(({ field }) => /^\/spec(\/[^/]*)?$/.test(field));
  if (isSpecUnreadable || crdFaultsOf(driver).length > 0) {
    return [
      undecided('/kind', `its values were not checked, as ${mention(driver.schema)} yields no CRD; fix that first`),
    ];
  }
  return judgeValues(driver, config);
}

function judgeValues(driver: Driver, { document: { json } }: Manifest): Verdict[] {
  const { properties, required, unreadable } = configShapeOf(driver);
  // The server discards a status on creation, before it validates.
  const valueOf = (name: string): unknown => (name === 'status' ? undefined : own(json, name));

  const given = Object.keys(json).flatMap((name): Verdict[] => {
    const field = pointer(name);
    const property = properties.get(name);
    if (HEADER_FIELDS.includes(name)) return [];
    if (unreadable.has(name) || hasPlaceholder(name)) {
      return [undecided(field, `${quote(name)} was not checked, as its rules in the schema cannot be read`)];
    }
    if (property) return isDropped(valueOf(name), property) ? [] : judgeValue(field, valueOf(name), property);
    if (name === 'spec') return [refused(field, "a machine config has no 'spec'; put its values beside 'metadata'")];
    const advice = didYouMean(name, properties.keys(), `remove it, or add it to ${mention(driver.schema)}`);
    return [refused(field, `unknown field ${quote(name)}${advice}`)];
  });
  const absent = required.filter((name) => {
    const property = properties.get(name);
    return isDropped(valueOf(name), property) && (name === 'status' || property?.default === undefined);
  });
  return [...given, ...absent.map((name) => refused(pointer(name), `${name} is required; add it`))];
}

function judgeValue(field: string, value: unknown, property: Property): Verdict[] {
  const unknown = (at: string, text: unknown): Verdict =>
    undecided(at, `${quote(String(text))} cannot be judged until the variables are substituted`);
  if (hasPlaceholder(value) && isConstrained(property)) return [unknown(field, value)];
  return valueErrors(value, property).map((error) => {
    const problem = describeShapeError({ ...error, instancePath: field + error.instancePath });
    return hasPlaceholder(error.data) ? unknown(problem.field, error.data) : refused(problem.field, problem.message);
  });
}
