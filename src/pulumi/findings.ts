import { groupBy, unique } from '../model/support/collections';
import type { Finding } from '../model/findings/finding';
import { valueAt } from '../model/support/json';
import { Stage } from '../model/objects/kind';
import { labelOf, Position } from '../model/objects/manifest';
import { hasPlaceholder, listed, quote } from '../model/support/text';
import { UNUSED_SETTING } from '../review/checks';
import { UNDECIDED } from '../review/guardrails';
import type { Synthesis } from '../synth/synthesis';
import { inputsAt, TracedObject, usesUnknownInput } from './traced-object';

export const UPDATE_DECIDES = 'an input is unknown in this preview, so the update decides';

/**
 * The findings to show, errors first. One that a stand-in may have caused is a warning in this preview. That is safe,
 * because the update runs every check again with the real values.
 *
 * @param site Where the component was made, for objects whose own line is not known.
 */
export function findingsFor(synthesis: Synthesis, objects: readonly TracedObject[], site: Position): Finding[] {
  const findings = synthesis.findings(({ severity, effect }) => severity !== 'note' || effect === 'unanalysed');
  const preview = new UnknownInputs(synthesis, objects);
  return (
    findings
      // Pulumi applies an expired grant, whatever the config says of `publish`.
      .map((each): Finding => (each.check === 'grant-expired' ? { ...each, severity: 'error' } : each))
      .flatMap((finding) => preview.adjust(finding) ?? [])
      .map((each) => (each.file ? each : { ...each, ...site }))
  );
}

class UnknownInputs {
  private readonly byLabel: Map<string, TracedObject[]>;
  /** An unknown role, project or namespace can leave the access through any binding undecided. */
  private readonly reachesOtherObjects: boolean;

  constructor(
    private readonly synthesis: Synthesis,
    objects: readonly TracedObject[],
  ) {
    const affected = objects.filter(usesUnknownInput);
    this.byLabel = groupBy(affected, ({ manifest }) => `${manifest.namespace} ${labelOf(manifest)}`);
    this.reachesOtherObjects = affected.some(({ manifest }) => manifest.type?.stage !== Stage.BINDINGS);
  }

  /** Undefined for a finding that is about a stand-in alone. */
  adjust(finding: Finding): Finding | undefined {
    if (this.byLabel.size === 0) return finding;
    const object = this.byLabel.get(`${finding.namespace} ${finding.object}`)?.[0];
    if (object && finding.check === 'placeholder') {
      const keys = unique(object.inputs.filter(({ isKnown }) => !isKnown).map(({ key }) => quote(key)));
      return { ...finding, message: `the checks that need ${listed(keys)} run in the update, when the value is known` };
    }
    if (object && isOnDerivedValue(finding, object)) return undefined;
    if (finding.severity === 'note' || !this.mayComeFromStandIn(finding, object)) return finding;
    const message = `${finding.message} (${UPDATE_DECIDES})`;
    return { ...finding, severity: 'warning', message };
  }

  private mayComeFromStandIn(finding: Finding, object: TracedObject | undefined): boolean {
    const isOnConfig = finding.object === '';
    if (finding.check === UNDECIDED.id) return object !== undefined || isOnConfig || this.reachesOtherObjects;
    // An acknowledgement in the config names its object, whose name is not known yet.
    if (finding.check === UNUSED_SETTING.id) return isOnConfig && finding.field.startsWith('/acknowledgements');
    const canBeAcknowledged = finding.effect !== 'forbidden' && finding.effect !== 'refused';
    return object !== undefined && canBeAcknowledged && this.mayBeAcknowledged(finding, object);
  }

  private mayBeAcknowledged({ check }: Finding, object: TracedObject): boolean {
    const { acknowledgements = [] } = this.synthesis.settings.config;
    return acknowledgements.some((each) => each.check === check && each.object.startsWith(`${object.manifest.kind}/`));
  }
}

/** The checks know a stand-in when they see one, but not a name or a GUID that was derived from it. */
function isOnDerivedValue({ field }: Finding, object: TracedObject): boolean {
  const value = valueAt(object.manifest.document.json, field);
  return typeof value === 'string' && !hasPlaceholder(value) && usesUnknownInput(inputsAt(object, field));
}
