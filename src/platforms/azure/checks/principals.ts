import { Check, forEach } from '../../../model/findings/check';
import { isUnknown, mention } from '../../../model/objects/manifest';
import { isGuid } from '../../../model/objects/names';
import { hasPlaceholder, quote } from '../../../model/support/text';
import { Assignment, assignmentsOf } from '../objects/assignments';
import { configMapValue, exportsIn } from '../objects/identities';
import { ROLE_ASSIGNMENT } from '../kinds';
import { forEachAssignment } from './each';
import { ZERO_GUID } from './references';

const FROM_CONFIG = '/spec/principalIdFromConfig';
const USE_OBJECT_ID = 'use the Entra object ID, not a name, an address or a client ID';

export const PRINCIPAL_CHECKS: readonly Check[] = [
  {
    id: 'azure-principal-given-twice',
    effect: 'refused',
    summary: 'The assignment has both `principalId` and `principalIdFromConfig`.',
    remedy: 'Keep one.',
    run: forEach(ROLE_ASSIGNMENT, ({ body: { spec } }, report) => {
      if (spec?.principalId === undefined || !spec.principalIdFromConfig) return;
      report(FROM_CONFIG, 'the principal is given by both principalId and principalIdFromConfig; keep one');
    }),
  },
  {
    id: 'azure-invalid-principal',
    effect: 'refused',
    summary: 'The principal is absent, or is not a GUID.',
    remedy: 'Give the Entra object ID as `principalId`, or a ConfigMap entry that holds it.',
    run: forEachAssignment(({ manifest, principal }, report, estate) => {
      const { principalId, principalIdFromConfig } = manifest.body.spec ?? {};
      const stored = principal.configMap && configMapValue(estate, manifest, principal.configMap);
      if (principalId && !isGuid(principalId)) {
        report('/spec/principalId', `principalId is ${quote(principalId)}, which is not a GUID; ${USE_OBJECT_ID}`);
      } else if (stored && !isGuid(stored.trim()) && !hasPlaceholder(stored)) {
        report(FROM_CONFIG, `${principal.text} holds ${quote(stored)}, which is not a GUID; ${USE_OBJECT_ID}`);
      } else if (!principalId && !principalIdFromConfig && !isUnknown(manifest, FROM_CONFIG)) {
        report('/spec/principalId', 'the assignment has no principal; add principalId or principalIdFromConfig');
      }
    }),
  },
  {
    id: 'azure-doubtful-principal',
    effect: 'advice',
    severity: 'warning',
    summary: "The object ID is all zeros, or the ConfigMap key is an identity's client ID.",
    remedy: 'Give the real object ID, which ASO exports as `principalId`.',
    run: forEachAssignment(({ manifest, principal: { objectId, configMap } }, report, estate) => {
      // Where an identity of the input exports the entry, what it holds is known and its name does not matter.
      const isExported =
        configMap &&
        exportsIn(estate, manifest, configMap.name).some(({ key, holds }) => holds && key === configMap.key);
      if (objectId === ZERO_GUID) {
        report(configMap ? FROM_CONFIG : '/spec/principalId', 'the object ID is all zeros; put in the real one');
      } else if (configMap && !isExported && /^(azure[-_]?)?client[-_]?id$/i.test(configMap.key)) {
        report(`${FROM_CONFIG}/key`, `the key ${quote(configMap.key)} suggests a client ID; Azure needs the object ID`);
      }
    }),
  },
  {
    id: 'azure-principal-type-missing',
    effect: 'advice',
    summary: 'Without `principalType`, Azure refuses a new principal until it has replicated.',
    remedy: 'Add it. A managed identity is a `ServicePrincipal`.',
    run: forEachAssignment(({ principal }, report) => {
      if (principal.type || !principal.key) return;
      report(
        '/spec/principalType',
        'without principalType, Azure refuses a new principal until it has replicated; add it',
      );
    }),
  },
  {
    id: 'azure-principal-type-conflict',
    effect: 'advice',
    severity: 'warning',
    summary: 'One principal is given two types, and Azure refuses the wrong one.',
    remedy: 'Use its real type everywhere.',
    run(estate, report) {
      const typed = new Map<string, Assignment>();
      for (const assignment of assignmentsOf(estate)) {
        const { key, type, text } = assignment.principal;
        if (!key || !type || isUnknown(assignment.manifest, '/spec/principalType')) continue;
        const first = typed.get(key);
        if (!first) typed.set(key, assignment);
        else if (first.principal.type !== type) {
          const fault = `${text} is a ${type} here and a ${first.principal.type} in ${mention(first.manifest)}`;
          report(assignment.manifest, '/spec/principalType', `${fault}; Azure refuses the wrong one, so correct it`);
        }
      }
    },
  },
];
