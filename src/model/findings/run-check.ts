import { Check, CONFIG, Report } from './check';
import { getOrAdd } from '../support/collections';
import { derived, Estate } from '../objects/estate';
import { isUnknown, Manifest } from '../objects/manifest';
import { PROGRESS } from '../support/progress';

const results = derived(() => new Map<Check, Parameters<Report>[]>());

const createsObjects = derived(({ manifests }) => ({ any: manifests.some((each) => each.isManaged && !each.exists) }));

/** What a check reports on an estate, less what it has no say in. It runs once, however many ask. */
export function runCheck(estate: Estate, check: Check): readonly Parameters<Report>[] {
  return getOrAdd(results(estate), check, () => {
    if (check.onCreateOnly && !createsObjects(estate).any) return [];
    PROGRESS.publish(`Checking ${check.id}`);
    const reported: Parameters<Report>[] = [];
    check.run(estate, (...finding) => {
      const [subject, field] = finding;
      if (subject === CONFIG || appliesTo(check, subject, field)) reported.push(finding);
    });
    return reported;
  });
}

function appliesTo(check: Check, manifest: Manifest, field: string): boolean {
  if (!manifest.isManaged || (check.onCreateOnly && manifest.exists)) return false;
  return Boolean(check.judgesUnknownFields) || !isUnknown(manifest, field);
}
