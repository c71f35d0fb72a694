import { Check, forEach, ReportHere } from '../../../model/findings/check';
import { isMalformed } from '../../../model/objects/manifest';
import { listed, quote } from '../../../model/support/text';
import { PROJECT } from '../kinds';
import { NAMESPACE_QUOTA_CHECKS } from './namespace-quotas';
import { checkContainerLimit, keysSet, quantitiesIn } from './quota-limits';

const PROJECT_LIMIT = '/spec/resourceQuota/limit';
const USED_LIMIT = '/spec/resourceQuota/usedLimit';
const NAMESPACE_LIMIT = '/spec/namespaceDefaultResourceQuota/limit';
const CONTAINER_LIMIT = '/spec/containerDefaultResourceLimit';

/** Reports on fields that are given from `field`. */
function under(field: string, report: ReportHere): ReportHere {
  return (inner, message) => report(field + inner, message);
}

/**
 * rancher/webhook 0.11, in pkg/resources/management.cattle.io/v3:
 * project/validator.go and project/quota_validate.go.
 */
export const QUOTA_CHECKS: readonly Check[] = [
  {
    id: 'rancher-quotas-unpaired',
    effect: 'refused',
    summary: 'A project has only one of its two quotas, or they limit different resources.',
    remedy: 'Give `resourceQuota` and `namespaceDefaultResourceQuota` the same keys.',
    run: forEach(PROJECT, (project, report) => {
      const { resourceQuota, namespaceDefaultResourceQuota } = project.body.spec ?? {};
      if (isMalformed(project)) return;
      if (!resourceQuota !== !namespaceDefaultResourceQuota) {
        const absent = resourceQuota ? 'namespaceDefaultResourceQuota' : 'resourceQuota';
        return report(`/spec/${absent}`, `a project needs both quotas or neither; add ${absent}`);
      }
      const [whole, each] = [keysSet(resourceQuota?.limit), keysSet(namespaceDefaultResourceQuota?.limit)];
      for (const [field, present, wanted] of [
        [NAMESPACE_LIMIT, each, whole],
        [PROJECT_LIMIT, whole, each],
      ] as const) {
        const missing = wanted.filter((key) => !present.includes(key));
        if (missing.length > 0)
          report(field, `the two quotas must limit the same resources; add ${listed(missing)} here`);
      }
    }),
  },
  {
    id: 'rancher-invalid-quantity',
    effect: 'refused',
    summary: "A project's quantity does not parse, is negative, or is above the limit that should contain it.",
    remedy: 'Correct the quantity, or raise the limit.',
    run: forEach(PROJECT, ({ body: { spec } }, report) => {
      const whole = quantitiesIn(spec?.resourceQuota?.limit, under(PROJECT_LIMIT, report));
      const parts = [
        [NAMESPACE_LIMIT, spec?.namespaceDefaultResourceQuota?.limit],
        [USED_LIMIT, spec?.resourceQuota?.usedLimit],
      ] as const;
      for (const [field, limit] of parts) {
        for (const [key, { text, value }] of quantitiesIn(limit, under(field, report))) {
          const most = whole.get(key);
          if (value < 0n) report(field + key, `${quote(text)} is negative; use zero or more`);
          else if (most && value > most.value) {
            report(
              field + key,
              `${quote(text)} is above the project's limit of ${quote(most.text)}; lower it, or raise that`,
            );
          }
        }
      }
      checkContainerLimit(spec?.containerDefaultResourceLimit, under(CONTAINER_LIMIT, report));
    }),
  },
  ...NAMESPACE_QUOTA_CHECKS,
];
