import { ApiObject, App, Chart, IResolver } from 'cdk8s';
import { refusePulumiOutput } from '../constructs/arguments';
import { InputError, messageOf } from '../model/support/errors';
import type { Settings } from '../model/objects/estate';
import type { Manifest } from '../model/objects/manifest';
import { listed } from '../model/support/text';
import { Synthesis } from '../synth/synthesis';
import { apiObjectsAmong } from '../synth/tree';
import { ResolvedInput, standInFor } from './inputs';

/** What the user gave the component, apart from its inputs. */
export interface Definition {
  readonly settings: Settings;
  define(chart: Chart, inputs: Record<string, string>): unknown;
}

/** An object of an app, with its final JSON. */
export interface DefinedObject {
  readonly apiObject: ApiObject;
  readonly manifest: Manifest;
}

/** The objects that `define` makes from stand-ins. They are the same in every run, whatever the inputs hold. */
export interface Outline {
  readonly objects: readonly DefinedObject[];
  /** The inputs for which `define` refuses a stand-in, and was given the value. */
  readonly literalInputs: readonly ResolvedInput[];
}

/** Our constructs refuse an Output at the call. Those of other libraries do not. */
const REFUSE_OUTPUTS: IResolver = { resolve: ({ key, value }) => refusePulumiOutput(key.join('.'), value) };

/** Runs `define` in a new app. */
export function defineApp(
  { settings, define }: Definition,
  inputs: readonly ResolvedInput[],
  textOf: (input: ResolvedInput) => string,
  runAssertion: Synthesis['runAssertion'],
): Synthesis {
  const app = new App({ resolvers: [REFUSE_OUTPUTS] });
  const synthesis = Synthesis.of(app);
  synthesis.settings = settings;
  synthesis.runAssertion = runAssertion;
  const result = define(new Chart(app, 'access'), Object.fromEntries(inputs.map((each) => [each.key, textOf(each)])));
  // Objects that it added later would be missing, and Pulumi would delete them.
  if (typeof (result as Partial<Promise<unknown>> | undefined)?.then === 'function')
    throw new InputError('`define` must not be async; list what it waits for under `inputs`');
  return synthesis;
}

export function objectsOf(synthesis: Synthesis): DefinedObject[] {
  return synthesis.withinPass(() => {
    const manifests = synthesis.estate().manifests.filter(({ source, origin }) => source === 'input' && !origin);
    return apiObjectsAmong(synthesis.constructs()).map((apiObject, index) => ({
      apiObject,
      manifest: manifests[index],
    }));
  });
}

/** Uses a stand-in for every input that can have one. `define` may need some values, to parse them or to look them up. */
export function outlineOf(definition: Definition, inputs: readonly ResolvedInput[]): Outline {
  const outlineWith = (literalInputs: readonly ResolvedInput[]): Outline | Error => {
    const textOf = (input: ResolvedInput): string =>
      literalInputs.includes(input) ? input.text : standInFor(input.key);
    try {
      return { objects: objectsOf(defineApp(definition, inputs, textOf, skipAssertion)), literalInputs };
    } catch (error) {
      return new Error(messageOf(error));
    }
  };
  const whole = outlineWith([]);
  if (!(whole instanceof Error)) return whole;

  let outline = outlineWith(inputs.filter(({ isKnown, isSecret }) => isKnown && !isSecret));
  if (outline instanceof Error) {
    const standIns = inputs.filter(({ isKnown, isSecret }) => !isKnown || isSecret).map(({ key }) => standInFor(key));
    throw new InputError(`\`define\` must accept ${listed(standIns)}, but: ${outline.message}; ${USE_APPLY}`);
  }
  for (const input of outline.literalInputs) {
    const next = outlineWith(outline.literalInputs.filter((each) => each !== input));
    if (!(next instanceof Error)) outline = next;
  }
  return outline;
}

function skipAssertion(): void {}

export const USE_APPLY =
  'a secret or unknown input is replaced by a stand-in, so take it apart with `apply` in `inputs`, and not in `define`';
