import { Check, forEach, ReportHere } from '../../../model/check';
import { pointer } from '../../../model/json';
import { isMalformed } from '../../../model/manifest';
import { listed, quote } from '../../../model/text';
import { PROJECT, QuotaLimit } from '../kinds';
import { parseQuantity } from '../quantity';

const PROJECT_LIMIT = '/spec/resourceQuota/limit';
const USED_LIMIT = '/spec/resourceQuota/usedLimit';
const NAMESPACE_LIMIT = '/spec/namespaceDefaultResourceQuota/limit';
const CONTAINER_LIMIT = '/spec/containerDefaultResourceLimit';

interface Quantity {
  readonly text: string;
  readonly value: bigint;
}

function keysSet(limit: QuotaLimit = {}): string[] {
  return Object.keys(limit).filter((key) => Object.keys(limit[key]).length > 0);
}

/** The quantities that parse, by their pointer from `field`. The others are reported. */
function quantities(field: string, limit: QuotaLimit | undefined, report: ReportHere): Map<string, Quantity> {
  const texts = Object.entries(limit ?? {}).flatMap(([key, value]) =>
    typeof value === 'string'
      ? [[pointer(key), value]]
      : Object.entries(value).map(([name, text]) => [pointer(key, name), text]),
  );
  const parsed = new Map<string, Quantity>();
  for (const [key, text] of texts) {
    const value = parseQuantity(text);
    if (value !== undefined) parsed.set(key, { text, value });
    else if (text !== '') report(field + key, `${quote(text)} is not a quantity; write it like '500m', '2' or '4Gi'`);
  }
  return parsed;
}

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
        return report(`/spec/${absent}`, `the two quotas come as a pair; add ${absent}`);
      }
      const [whole, each] = [keysSet(resourceQuota?.limit), keysSet(namespaceDefaultResourceQuota?.limit)];
      for (const [field, present, wanted] of [
        [NAMESPACE_LIMIT, each, whole],
        [PROJECT_LIMIT, whole, each],
      ] as const) {
        const lacking = wanted.filter((key) => !present.includes(key));
        if (lacking.length > 0)
          report(field, `the two quotas must limit the same resources; add ${listed(lacking)} here`);
      }
    }),
  },
  {
    id: 'rancher-invalid-quantity',
    effect: 'refused',
    summary: "A project's quantity does not parse, is negative, or is above the limit that should contain it.",
    remedy: 'Correct the quantity, or raise the limit.',
    run: forEach(PROJECT, ({ body: { spec } }, report) => {
      const whole = quantities(PROJECT_LIMIT, spec?.resourceQuota?.limit, report);
      const parts = [
        [NAMESPACE_LIMIT, spec?.namespaceDefaultResourceQuota?.limit],
        [USED_LIMIT, spec?.resourceQuota?.usedLimit],
      ] as const;
      for (const [field, limit] of parts) {
        for (const [key, { text, value }] of quantities(field, limit, report)) {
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
      const container = quantities(CONTAINER_LIMIT, spec?.containerDefaultResourceLimit, report);
      for (const resource of ['Cpu', 'Memory']) {
        const [request, limit] = [container.get(`/requests${resource}`), container.get(`/limits${resource}`)];
        if (!request || !limit || request.value <= limit.value) continue;
        report(
          `${CONTAINER_LIMIT}/requests${resource}`,
          `the request ${quote(request.text)} is above the limit ${quote(limit.text)}; lower it`,
        );
      }
    }),
  },
];
