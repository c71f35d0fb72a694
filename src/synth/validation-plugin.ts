import { ConfigOptions, settingsOf } from '../input/read-config';
import { readManifests } from '../input/read-manifests';
import { openEstate } from '../platforms/open-estate';
import { formatFinding } from '../report/text';
import { analyse, hasErrors } from '../review/analysis';

/** The part of cdk8s-cli's `ValidationContext` that we use. That package exports no types. */
interface Context {
  readonly manifests: readonly string[];
  readonly logger: { log(message: string): void };
  readonly report: {
    addViolation(violation: object): void;
    submit(status: 'success' | 'failure'): void;
  };
}

/**
 * Runs `check` on the output of `cdk8s synth`. It is named under `validations` in cdk8s.yaml and loaded by the cdk8s
 * CLI, so it is no part of the API in any language.
 * @internal
 */
export class ValidationPlugin {
  constructor(private readonly properties: ConfigOptions = {}) {}

  async validate({ manifests, logger, report }: Context): Promise<void> {
    const settings = settingsOf(this.properties);
    const { documents, unreadable } = readManifests(manifests);
    if (unreadable.length > 0) throw unreadable[0];
    const { findings } = analyse(openEstate(documents, settings));
    for (const finding of findings) {
      const { check, severity, effect, message, object, file = '', field, line } = finding;
      if (severity === 'error') {
        const resourceName = object.slice(object.indexOf('/') + 1);
        report.addViolation({
          ruleName: check,
          recommendation: message,
          fix: `See ${check} in the list of checks of cdk8s-rbac.`,
          violatingResources: [{ resourceName, manifestPath: file, locations: [`${field} (line ${line})`] }],
        });
      } else if (severity === 'warning' || effect === 'unanalysed') {
        logger.log(formatFinding(finding));
      }
    }
    report.submit(hasErrors(findings) ? 'failure' : 'success');
  }
}
