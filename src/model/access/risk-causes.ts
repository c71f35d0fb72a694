import type { Report } from '../findings/check';
import { getOrAdd, memoized } from '../support/collections';
import type { Manifest } from '../objects/manifest';
import { Hazard, hazardsToName, Risk, scoreOf, severityOfHazard } from './risk';

/** A hazard with the words that place it. */
export interface PlacedHazard extends Hazard {
  /** What holds it, such as a rule or a role's name. Call it only to report. */
  source(): string;
  /** Where, and by which binding. Call it only to report. */
  where(): string;
}

const MOST_OTHERS = 3;

/** Gathers hazards by the rule or reference that the user wrote, so that each cause gives one finding. */
export class Causes {
  private readonly byObject = new Map<Manifest, Map<string, PlacedHazard[]>>();
  private readonly soleCauses: { readonly risk: Risk; readonly finding: Parameters<Report> }[] = [];
  private readonly summaryOf = memoized((hazards: readonly Hazard[]) =>
    summarize(hazards.filter(({ risk }) => !this.disabled.includes(risk.id))),
  );

  /** @param disabled Ids of risks to leave out, so that one that is switched off does not hide a lesser one. */
  constructor(private readonly disabled: readonly string[] = []) {}

  add(manifest: Manifest, field: string, found: readonly PlacedHazard[]): void {
    const hazards = found.filter(({ risk }) => !this.disabled.includes(risk.id));
    if (hazards.length === 0 || !manifest.isManaged) return;
    const byField = getOrAdd(this.byObject, manifest, () => new Map<string, PlacedHazard[]>());
    const known = getOrAdd(byField, field, (): PlacedHazard[] => []);
    for (const hazard of hazards) {
      const index = known.findIndex(({ risk }) => risk === hazard.risk);
      if (index < 0) known.push(hazard);
      else if (scoreOf(hazard) > scoreOf(known[index])) known[index] = hazard;
    }
  }

  /** For an object that has no other cause. Thousands of bindings may share one list, which is then ranked once. */
  addSole<H extends Hazard>(
    manifest: Manifest,
    field: string,
    shared: readonly H[],
    placed: (hazard: H) => PlacedHazard,
  ): void {
    const summary = manifest.isManaged ? this.summaryOf(shared) : undefined;
    if (!summary) return;
    const worst = placed(summary.worst as H);
    this.soleCauses.push({ risk: worst.risk, finding: findingOf(manifest, field, worst, summary.also) });
  }

  /** For each risk, the causes in which it is the worst. An object's like causes give one finding. */
  findings(): Map<Risk, Parameters<Report>[]> {
    const findings = new Map<Risk, Parameters<Report>[]>();
    const byScore = (left: Hazard, right: Hazard): number => scoreOf(right) - scoreOf(left);
    for (const [manifest, byField] of this.byObject) {
      const causes = [...byField]
        .map(([field, hazards]) => ({ field, hazards: hazards.sort(byScore) }))
        .sort((left, right) => byScore(left.hazards[0], right.hazards[0]));
      const seen = new Set<Risk>();
      for (const { field, hazards } of causes) {
        const summary = summarize(hazards);
        if (!summary || seen.has(summary.worst.risk)) continue;
        const { worst, also } = summary;
        seen.add(worst.risk);
        getOrAdd(findings, worst.risk, () => []).push(findingOf(manifest, field, worst, also));
      }
    }
    for (const { risk, finding } of this.soleCauses) getOrAdd(findings, risk, () => []).push(finding);
    return findings;
  }
}

/** The worst of some hazards, and a sentence on the others. */
function summarize<H extends Hazard>(hazards: readonly H[]): { worst: H; also: string } | undefined {
  const [worst, ...others] = hazardsToName(hazards);
  if (!worst) return undefined;
  const abilities = others.map(({ risk }) => risk.ability);
  const shown = abilities.slice(0, MOST_OTHERS);
  const more = abilities.length > shown.length ? `; and ${abilities.length - shown.length} more` : '';
  return { worst, also: shown.length === 0 ? '' : `. They can also ${shown.join('; ')}${more}` };
}

function findingOf(manifest: Manifest, field: string, worst: PlacedHazard, also: string): Parameters<Report> {
  const { ability, consequence } = worst.risk;
  const message = `${worst.source()} lets its holders ${ability} ${worst.where()}. That ${consequence}${also}`;
  return [manifest, field, message, severityOfHazard(worst)];
}
