import type { ReportHere } from '../../../model/findings/check';
import { pointer } from '../../../model/support/json';
import { quote } from '../../../model/support/text';
import type { QuotaLimit } from '../kinds';
import { parseQuantity } from '../quantity';

export interface Quantity {
  /** The resource that it limits. */
  readonly name: string;
  readonly text: string;
  readonly value: bigint;
}

/** The keys of a limit whose value is not empty. */
export function keysSet(limit: QuotaLimit = {}): string[] {
  return Object.keys(limit).filter((key) => Object.keys(limit[key]).length > 0);
}

/** The quantities that parse, by their JSON Pointer from the limit. The others are reported at that pointer. */
export function quantitiesIn(limit: QuotaLimit = {}, report?: ReportHere): Map<string, Quantity> {
  const parsed = new Map<string, Quantity>();
  const add = (field: string, name: string, text: string): void => {
    const value = parseQuantity(text);
    if (value !== undefined) parsed.set(field, { name, text, value });
    else if (text !== '') report?.(field, `${quote(text)} is not a quantity; write it like '500m', '2' or '4Gi'`);
  };
  for (const [key, value] of Object.entries(limit)) {
    if (typeof value === 'string') add(pointer(key), key, value);
    else for (const [name, text] of Object.entries(value)) add(pointer(key, name), name, text);
  }
  return parsed;
}

/** Checks the default requests and limits of containers. Fields are given from the limit. */
export function checkContainerLimit(container: QuotaLimit | undefined, report: ReportHere): void {
  const quantities = quantitiesIn(container, report);
  for (const resource of ['Cpu', 'Memory']) {
    const [request, limit] = [quantities.get(`/requests${resource}`), quantities.get(`/limits${resource}`)];
    if (!request || !limit || request.value <= limit.value) continue;
    report(
      `/requests${resource}`,
      `the request ${quote(request.text)} is above the limit ${quote(limit.text)}; lower it`,
    );
  }
}
