import { compareText, groupBy } from '../model/support/collections';
import { isJsonObject, JsonObject } from '../model/support/json';
import { keyOf, Manifest } from '../model/objects/manifest';
import type { DefinedObject } from './defined-app';
import { ResolvedInput, standInFor } from './inputs';

/** Without regard to case, since constructs and users lower-case IDs. */
const STAND_IN = /\$\{inputs\.[^}]+\}/gi;

/** Finds the inputs whose stand-ins a text holds. */
export class StandIns {
  private readonly byText: Map<string, ResolvedInput[]>;

  constructor(inputs: readonly ResolvedInput[]) {
    this.byText = groupBy(inputs, ({ key }) => standInFor(key).toLowerCase());
  }

  inputsIn(text: string): ResolvedInput[] {
    return (text.match(STAND_IN) ?? []).flatMap((standIn) => this.inputsFor(standIn));
  }

  /** @param escape Writes a value as the rest of the text is written. */
  substitute(text: string, escape = (value: string): string => value): string {
    return text.replace(STAND_IN, (standIn) => escape(this.inputsFor(standIn).at(0)?.text ?? standIn));
  }

  private inputsFor(standIn: string): ResolvedInput[] {
    const inputs = this.byText.get(standIn.toLowerCase()) ?? [];
    const exact = inputs.filter(({ key }) => standInFor(key) === standIn);
    return exact.length > 0 ? exact : inputs;
  }
}

/**
 * For each real object, the object of the outline that stands for it. Names and construct ids may be derived from the
 * values, and two grants become one when their inputs are equal, so no single key finds every pair.
 */
export function pairWithOutline(
  objects: readonly DefinedObject[],
  outline: readonly DefinedObject[],
  standIns: StandIns,
): Map<DefinedObject, Manifest> {
  const asInJson = (value: string): string => JSON.stringify(value).slice(1, -1);
  const keys: ((object: DefinedObject) => string)[] = [
    ({ manifest }) => standIns.substitute(keyOf(manifest)),
    ({ manifest }) => standIns.substitute(grantOf(manifest), asInJson).toLowerCase(),
    ({ manifest, apiObject }) => `${manifest.kind} ${standIns.substitute(apiObject.node.path)}`,
  ];
  const pairs = new Map<DefinedObject, Manifest>();
  const unpaired = new Set(outline);
  const pairBy = (keyFor: (object: DefinedObject) => string, needsEqualCounts = false): void => {
    const candidates = groupBy(unpaired, keyFor);
    const waiting = objects.filter((object) => !pairs.has(object));
    for (const [key, group] of groupBy(waiting, keyFor)) {
      const matches = candidates.get(key) ?? [];
      if (needsEqualCounts && group.length !== matches.length) continue;
      // Sorted, so that the order of the constructs does not choose among grants that have become one.
      if (group.length === 1) matches.sort((left, right) => compareText(left.manifest.name, right.manifest.name));
      group.slice(0, matches.length).forEach((object, index) => pairs.set(object, matches[index].manifest));
      for (const match of matches) unpaired.delete(match);
    }
  };
  for (const keyFor of keys) pairBy(keyFor);
  // What is left follows the order of the tree, unless `define` made other objects from the values.
  pairBy(({ manifest }) => `${manifest.group} ${manifest.kind}`, true);
  return pairs;
}

/** An object's content, less the names that are derived from it. */
function grantOf({ document, destination }: Manifest): string {
  const { metadata, ...content }: JsonObject = document.json;
  if (isJsonObject(content.spec)) content.spec = { ...content.spec, azureName: undefined };
  return JSON.stringify([destination, content]);
}
