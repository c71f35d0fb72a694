import { InputError, messageOf } from '../model/support/errors';
import type { Estate, Settings } from '../model/objects/estate';
import type { Finding } from '../model/findings/finding';
import { formatPosition, keyOf, labelOf, mention, Position } from '../model/objects/manifest';
import { listed } from '../model/support/text';
import { CallSite } from '../synth/call-site';
import type { Synthesis } from '../synth/synthesis';
import { defineApp, Definition, objectsOf, outlineOf, USE_APPLY } from './defined-app';
import { findingsFor, UPDATE_DECIDES } from './findings';
import type { ResolvedInput } from './inputs';
import { dependenciesAmong, identityInCluster } from './references';
import { hideSecretInName, TracedObject, traceInputs } from './traced-object';

/** What `define` made, and what the checks say of it. Nothing is registered yet. */
export interface Plan {
  /** The config, which `define` may have loaded itself. */
  readonly settings: Settings;
  readonly estate: Estate;
  readonly objects: readonly TracedObject[];
  readonly dependencies: ReadonlyMap<TracedObject, readonly TracedObject[]>;
  readonly findings: readonly Finding[];
  /** What to say of each assertion that failed while an input was unknown. */
  readonly undecidedAssertions: readonly string[];
}

export function planOf(definition: Definition, inputs: readonly ResolvedInput[], site: Position): Plan {
  const undecidedAssertions: string[] = [];
  const synthesis = defineWithValues(definition, inputs, (text) => undecidedAssertions.push(text));
  const outline =
    inputs.length > 0 ? outlineOf(definition, inputs) : { objects: objectsOf(synthesis), literalInputs: [] };
  if (inputs.some(({ isSecret }) => isSecret)) traceInputs(synthesis, outline, inputs).forEach(hideSecretInName);
  return synthesis.withinPass(() => {
    const objects = traceInputs(synthesis, outline, inputs);
    runOtherValidations(synthesis);
    const findings = findingsFor(synthesis, objects, site);
    const dependencies = dependenciesAmong(synthesis.estate(), objects);
    return {
      settings: synthesis.settings,
      estate: synthesis.estate(),
      objects,
      findings,
      undecidedAssertions,
      dependencies,
    };
  });
}

function defineWithValues(
  definition: Definition,
  inputs: readonly ResolvedInput[],
  warn: (text: string) => void,
): Synthesis {
  const standIns = inputs.filter(({ isKnown }) => !isKnown).map(({ text }) => text);
  const runAssertion = (assertion: () => void): void => {
    try {
      assertion();
    } catch (error) {
      if (standIns.length === 0) throw error;
      warn(`${formatPosition(new CallSite().position)}: warning: ${messageOf(error)} (${UPDATE_DECIDES})`);
    }
  };
  try {
    return defineApp(definition, inputs, ({ text }) => text, runAssertion);
  } catch (error) {
    if (error instanceof Error && standIns.length > 0)
      error.message += `\n\`define\` was given ${listed(standIns)}. If that is the cause: ${USE_APPLY}`;
    throw error;
  }
}

/** Those that the user and other libraries added, which `synth` would run. */
function runOtherValidations(synthesis: Synthesis): void {
  const others = synthesis.constructs().filter((construct) => construct !== synthesis.validator);
  const errors = others.flatMap(({ node }) => node.validate().map((error) => `[${node.path}] ${error}`));
  if (errors.length > 0) throw new InputError(errors.join('\n'));
}

/** The objects, each after those that it depends on. It throws for what Pulumi would refuse only halfway through. */
export function inDependencyOrder({ objects, dependencies }: Plan): TracedObject[] {
  const keys = new Set<string>();
  const ordered = new Set<TracedObject>();
  const open = new Set<TracedObject>();
  const visit = (object: TracedObject): void => {
    if (ordered.has(object)) return;
    if (open.has(object)) throw new InputError(`${mention(object.manifest)} depends on itself; remove a dependency`);
    open.add(object);
    dependencies.get(object)?.forEach(visit);
    ordered.add(object);
  };
  for (const object of objects) {
    const { manifest } = object;
    if (!manifest.name) throw new InputError(`${mention(manifest)} needs a name, to be found again in the next update`);
    const key = keyOf(identityInCluster(manifest));
    if (keys.has(key)) throw new InputError(`${labelOf(manifest)} is defined twice; keep one`);
    keys.add(key);
    visit(object);
  }
  return [...ordered];
}
