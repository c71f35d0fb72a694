import type { Finding } from '../model/findings/finding';
import { SEVERITIES } from '../review/analysis';
import type { Diff } from '../review/diff';

/** The checks that report the removal of a project or a namespace, which deletes everything in it. */
const REMOVAL_CHECKS = ['namespace-pruned', 'rancher-destructive-prune'];

/** Makes each such removal an error until someone consents, and then a warning, in strict mode too. */
export function withRemovalVerdict(diff: Diff, verdict: 'fail' | 'allow'): Diff {
  const judged = (finding: Finding): Finding => {
    if (!REMOVAL_CHECKS.includes(finding.check)) return finding;
    if (verdict === 'allow') return { ...finding, severity: 'warning' };
    const consent = "if that is meant, give the request the label 'allow-removal', which passes --on-removal allow";
    return { ...finding, severity: 'error', message: `${finding.message}; ${consent}` };
  };
  const all = diff.reported.map((each) => ({ ...each, finding: judged(each.finding) }));
  const reported = SEVERITIES.flatMap((severity) => all.filter(({ finding }) => finding.severity === severity));
  return { ...diff, reported, findings: reported.map(({ finding }) => finding) };
}
