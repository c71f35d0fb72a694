import { JsonPatch } from 'cdk8s';
import { unique } from '../model/support/collections';
import { isJsonObject, isWithin, JsonObject, pointer } from '../model/support/json';
import type { Manifest } from '../model/objects/manifest';
import type { Synthesis } from '../synth/synthesis';
import { DefinedObject, objectsOf, Outline } from './defined-app';
import type { ResolvedInput } from './inputs';
import { pairWithOutline, StandIns } from './pairing';

/** The end of a name from `derivedName`. */
const DERIVED_HASH = /-[0-9a-f]{16}$/;

/** An object, with what each input has to do with it. */
export interface TracedObject extends DefinedObject {
  /** The same object made from stand-ins. Undefined if `define` makes it only from the real values. */
  readonly outline?: Manifest;
  /** The inputs behind each field that has any, by JSON Pointer. A list counts as one field. */
  readonly inputsByField: ReadonlyMap<string, readonly ResolvedInput[]>;
  /** The inputs behind any of its fields. */
  readonly inputs: readonly ResolvedInput[];
}

export function usesUnknownInput({ inputs }: Pick<TracedObject, 'inputs'>): boolean {
  return inputs.some(({ isKnown }) => !isKnown);
}

export function usesSecretInput({ inputs }: Pick<TracedObject, 'inputs'>): boolean {
  return inputs.some(({ isSecret }) => isSecret);
}

/** The inputs behind a field, or behind anything above or below it. */
export function inputsAt({ inputsByField }: TracedObject, field: string): Pick<TracedObject, 'inputs'> {
  const related = [...inputsByField].filter(([each]) => isWithin(each, field) || isWithin(field, each));
  return { inputs: related.flatMap(([, inputs]) => inputs) };
}

export function hasDerivedName({ name }: Manifest): boolean {
  return DERIVED_HASH.test(name);
}

/** Compares the app with its outline. */
export function traceInputs(synthesis: Synthesis, outline: Outline, inputs: readonly ResolvedInput[]): TracedObject[] {
  const standIns = new StandIns(inputs);
  const objects = objectsOf(synthesis);
  const pairs = pairWithOutline(objects, outline.objects, standIns);
  return objects.map((object) => {
    const outlined = pairs.get(object);
    const inputsByField = inputsBehindFields(object.manifest, outlined, standIns, inputs);
    const all = unique([...[...inputsByField.values()].flat(), ...outline.literalInputs]);
    return { ...object, outline: outlined, inputsByField, inputs: all };
  });
}

/** The readable part of a derived name quotes the principal, and Pulumi never hides an object's name in its ID. */
export function hideSecretInName(object: TracedObject): void {
  const { apiObject, manifest, outline } = object;
  if (!hasDerivedName(manifest) || !usesSecretInput(inputsAt(object, '/metadata/name'))) return;
  const readablePart = manifest.name.replace(DERIVED_HASH, '');
  if (outline?.name.replace(DERIVED_HASH, '') === readablePart) return;
  apiObject.addJsonPatch(JsonPatch.replace('/metadata/name', `secret${manifest.name.slice(readablePart.length)}`));
}

function inputsBehindFields(
  manifest: Manifest,
  outline: Manifest | undefined,
  standIns: StandIns,
  inputs: readonly ResolvedInput[],
): Map<string, ResolvedInput[]> {
  const result = new Map<string, ResolvedInput[]>();
  const inputsIn = (value: unknown): ResolvedInput[] => unique(standIns.inputsIn(JSON.stringify(value) ?? ''));
  const ofObject = inputsIn(outline?.document.json);

  const compare = (real: unknown, outlined: unknown, field: string): void => {
    if (real === undefined || JSON.stringify(real) === JSON.stringify(outlined)) return;
    const isDivisible = field === '' || field === '/metadata' || hasSameKeys(real, outlined);
    if (isJsonObject(real) && isDivisible) {
      for (const key of Object.keys(real))
        compare(real[key], (outlined as JsonObject | undefined)?.[key], field + pointer(key));
      return;
    }
    // A derived value, such as a name, shows no stand-in. It may come from any input of the object, or else any at all.
    const shown = inputsIn(outlined);
    const behind = shown.length > 0 ? shown : ofObject;
    result.set(field, behind.length > 0 ? behind : [...inputs]);
  };
  const { apiVersion, kind, ...fields } = manifest.document.json;
  compare(fields, outline?.document.json, '');
  return result;
}

function hasSameKeys(one: unknown, other: unknown): boolean {
  return isJsonObject(one) && isJsonObject(other) && Object.keys(one).join('\0') === Object.keys(other).join('\0');
}
