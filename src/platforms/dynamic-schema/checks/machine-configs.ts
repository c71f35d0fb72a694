import { Check, CONFIG, Report } from '../../../model/findings/check';
import { derived, Estate } from '../../../model/objects/estate';
import type { Manifest } from '../../../model/objects/manifest';
import { checkShape } from '../../../model/objects/shape';
import { closest, quote } from '../../../model/support/text';
import { METADATA_CHECKS } from '../../common/metadata-checks';
import { DYNAMIC_SCHEMA, MACHINE_CONFIG, MACHINE_CONFIG_GROUP, MACHINE_CONFIG_VERSION } from '../kinds';
import { driversByKind, judgeMachineConfig } from '../machine-configs';

const verdictsIn = derived((estate) =>
  estate
    .all(MACHINE_CONFIG)
    .filter(({ isManaged }) => isManaged)
    .flatMap((config) => judgeMachineConfig(estate, config).map((verdict) => ({ config, ...verdict }))),
);

/** Metadata has the same rules on every custom resource, so a schema's validator and the common checks serve. */
function reportMetadata(estate: Estate, report: Report): void {
  const originals = new Map<Manifest, Manifest>();
  for (const config of estate.all(MACHINE_CONFIG)) {
    const validator = require(`#generated/shapes/${DYNAMIC_SCHEMA.group}/v3/${DYNAMIC_SCHEMA.kind}`);
    const { body, problems } = checkShape({ metadata: config.document.json.metadata, spec: {} }, validator);
    for (const { field, message } of problems) report(config, field, message);
    originals.set({ ...config, type: DYNAMIC_SCHEMA, body }, config);
  }
  const headers = new Estate([...originals.keys()], estate.settings);
  for (const check of METADATA_CHECKS) {
    if (check.effect !== 'refused' || estate.config.disabledChecks?.includes(check.id)) continue;
    check.run(headers, (subject, field, message) =>
      report(subject === CONFIG ? subject : (originals.get(subject) ?? subject), field, message),
    );
  }
}

export const MACHINE_CONFIG_CHECKS: readonly Check[] = [
  {
    id: 'machine-config-invalid',
    effect: 'refused',
    summary: 'A machine config breaks the CRD that Rancher generates from its schema.',
    remedy: 'Give the value that the message asks for. Values go beside `metadata`, and not under `spec`.',
    run(estate, report) {
      reportMetadata(estate, report);
      for (const { config, isRefused, field, message } of verdictsIn(estate)) {
        if (isRefused) report(config, field, message);
      }
    },
  },
  {
    id: 'machine-config-not-checked',
    effect: 'unanalysed',
    summary: "A machine config's schema is absent or broken, or one of its values holds a placeholder.",
    remedy: 'Export the schema with `kubectl get dynamicschema NAME -o yaml` into an `existing` folder.',
    judgesUnknownFields: true,
    run(estate, report) {
      for (const { config, isRefused, field, message } of verdictsIn(estate)) {
        if (!isRefused) report(config, field, message);
      }
      for (const other of estate.undescribed) {
        if (!other.kind.endsWith('Config')) continue;
        if (!driversByKind(estate).has(other.kind.toLowerCase()) && !closest(other.group, [MACHINE_CONFIG_GROUP]))
          continue;
        const meant = `${MACHINE_CONFIG_GROUP}/${MACHINE_CONFIG_VERSION}`;
        const message = `${other.kind} in ${quote(other.apiVersion)} was not checked; did you mean '${meant}'?`;
        report(other, '/apiVersion', message, 'warning');
      }
    },
  },
];
