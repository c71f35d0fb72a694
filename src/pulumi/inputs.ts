import { Input, isSecret, output, Output, Resource, runtime } from '@pulumi/pulumi';
import { refusePulumiOutput } from '../constructs/arguments';
import { InputError } from '../model/support/errors';
import { quote } from '../model/support/text';

/** One of the component's `inputs`, once Pulumi has said all that it will say of it in this run. */
export interface ResolvedInput {
  readonly key: string;
  readonly output: Output<string>;
  /** What `define` is given: the value, or a stand-in where that is unknown. */
  readonly text: string;
  readonly isKnown: boolean;
  readonly isSecret: boolean;
  /** The resources that it comes from. */
  readonly sources: readonly Resource[];
}

/**
 * `apply` does not run for an unknown value, so we need these. They are not in the SDK's types, but its versions rely
 * on them to read each other's Outputs (@pulumi/pulumi, output.ts).
 */
interface OutputInternals {
  readonly isKnown: Promise<boolean>;
  promise(): Promise<unknown>;
  allResources(): Promise<Set<Resource>>;
}

/** The same in every run, so resource names are made from it. Users' stacks hold those names, so it never changes. */
export function standInFor(key: string): string {
  return `\${inputs.${key}}`;
}

/** It differs from `standInFor`, so that comparing two runs of `define` shows which fields come from the input. */
function unknownValueFor(key: string): string {
  return `\${unknown.${key}}`;
}

export function resolveInputs(inputs: Readonly<Record<string, Input<string>>>): Promise<ResolvedInput[]> {
  return Promise.all(
    Object.keys(inputs)
      .sort()
      .map((key) => resolveInput(key, output(inputs[key]))),
  );
}

async function resolveInput(key: string, given: Output<string>): Promise<ResolvedInput> {
  const what = `the input ${quote(key)}`;
  // A stand-in must pass as one part of an ID.
  if (!/^[\w.-]+$/.test(key)) throw new InputError(`${what} needs a key of letters, digits, '_', '-' and '.' only`);
  const internals = given as unknown as OutputInternals;
  const isKnown = await internals.isKnown;
  if (!isKnown && !runtime.isDryRun()) {
    throw new InputError(`${what} has no value in this update; include the resource that makes it`);
  }
  const text = isKnown ? await internals.promise() : unknownValueFor(key);
  if (typeof text !== 'string')
    throw new InputError(`${what} must be a string, not ${text === null ? 'null' : typeof text}`);
  refusePulumiOutput(what, text);
  const sources = [...(await internals.allResources())];
  return { key, output: given, text, isKnown, isSecret: await isSecret(given), sources };
}
