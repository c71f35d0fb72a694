import type { Check } from '../../../model/findings/check';
import { isGuid } from '../../../model/objects/names';
import { scopeOf } from '../objects/references';
import { forEachAssignment, forEachDefinition } from './each';

function faultOf(azureName: string | undefined, parts: readonly string[]): string | undefined {
  const [placeholder] = /\$\{[^{}]*\}/.exec(parts.join()) ?? [];
  if (!placeholder || !isGuid(azureName ?? '')) return undefined;
  const fault = `every value of ${placeholder} gets the same GUID, ${azureName}, and a GUID is unique in the tenant`;
  return `${fault}, so a second environment is refused; set azureName to a placeholder too, or write the IDs out`;
}

export const PLACEHOLDER_CHECKS: readonly Check[] = [
  {
    id: 'azure-guid-shared-by-environments',
    effect: 'advice',
    severity: 'warning',
    summary:
      'The scope, role or principal holds a placeholder and the GUID does not, so all environments share the GUID.',
    remedy: 'Make `azureName` a placeholder too. If there is only one environment in the tenant, acknowledge it.',
    run(estate, report) {
      forEachAssignment(({ manifest, azureName, scope, role, principal }, reportHere) => {
        const fault = faultOf(azureName, [scope.key, role.key, principal.key]);
        // Whoever leaves the GUID to ASO often has one cluster only.
        if (fault) reportHere('/spec/azureName', fault, manifest.body.spec?.azureName ? 'warning' : 'note');
      })(estate, report);
      forEachDefinition(({ azureName, owner }, reportHere, _, definition) => {
        const fault = faultOf(azureName, [scopeOf(estate, definition, owner).key]);
        if (fault) reportHere('/spec/azureName', fault);
      })(estate, report);
    },
  },
];
