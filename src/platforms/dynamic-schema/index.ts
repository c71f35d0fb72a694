import type { Platform } from '../../model/platform';
import { SCHEMA_CHANGE_CHECKS } from './changes';
import { API_CHECKS } from './checks/api';
import { CRD_CHECKS, FIELD_CONFLICT } from './checks/crds';
import { FIELD_CHECKS } from './checks/fields';
import { MACHINE_CONFIG_CHECKS } from './checks/machine-configs';
import { REGISTRATION_CHECKS } from './checks/registration';
import { driverChanges, removedSchemas } from './driver-changes';
import { embedTargetsIn, explainSchema } from './effective-fields';
import { fieldChanges } from './field-changes';
import { DYNAMIC_SCHEMA, MACHINE_CONFIG, NODE_DRIVER, Schema } from './kinds';
import { driversByKind } from './machine-configs';

export const dynamicSchema: Platform = {
  otherChecks: [FIELD_CONFLICT],
  kinds: [DYNAMIC_SCHEMA, NODE_DRIVER, MACHINE_CONFIG],
  resolvedReferences(estate, { type, kind }) {
    const driver = type === MACHINE_CONFIG ? driversByKind(estate).get(kind.toLowerCase()) : undefined;
    return driver ? [driver.schema] : [];
  },
  checks: [...CRD_CHECKS, ...REGISTRATION_CHECKS, ...FIELD_CHECKS, ...API_CHECKS, ...MACHINE_CONFIG_CHECKS],
  changeChecks: SCHEMA_CHANGE_CHECKS,
  describeChanges: (change) => [...driverChanges(change), ...removedSchemas(change), ...fieldChanges(change)],
  builtIns: (estate) => [...embedTargetsIn(estate)],
  explain: (estate, manifest) => explainSchema(estate, manifest as Schema),
};
