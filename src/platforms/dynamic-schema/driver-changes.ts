import { isDeepStrictEqual } from 'node:util';
import type { Change, ObjectChange } from '../../model/objects/change';
import { annotationOf } from '../../model/objects/manifest';
import { pointer } from '../../model/support/json';
import { quote } from '../../model/support/text';
import { keepMarkOf } from '../common/pruning';
import { isCredentialSchema } from './drivers';
import { DYNAMIC_SCHEMA, NODE_DRIVER } from './kinds';
import { NodeDriver, nodeDriverObjects, nodeDriverOf, specValue } from './node-drivers';

/** A change of a NodeDriver, with the driver as it was. */
export interface DriverChange extends ObjectChange {
  readonly kind: 'added' | 'removed' | 'switched-on' | 'switched-off' | 'new-binary' | 'edited';
  readonly before?: NodeDriver;
}

type Edit = Pick<DriverChange, 'field' | 'kind' | 'text'>;

/** They decide the fields of the credential schema: pkg/controllers/management/drivers/nodedriver/machine_driver.go. */
const CREDENTIAL_ANNOTATIONS = ['publicCredentialFields', 'privateCredentialFields', 'optionalCredentialFields'];

/** A login or a signature in a URL must not reach a pull request. */
function shown(value: unknown): string {
  if (value === undefined || value === '') return 'none';
  return quote(
    String(value)
      .replace(/\/\/[^/]*@/, '//')
      .replace(/\?.*/, '?…'),
  );
}

function editsOf(before: NodeDriver, after: NodeDriver): Edit[] {
  const edits: Edit[] = [];
  const compare = (field: string, kind: Edit['kind'], name: string, was: unknown, is: unknown): void => {
    if (!isDeepStrictEqual(was || undefined, is || undefined))
      edits.push({ field, kind, text: `its ${name} changes from ${shown(was)} to ${shown(is)}` });
  };
  if (before.isActive && after.isSwitchedOff)
    edits.push({ field: '/spec/active', kind: 'switched-off', text: 'the driver is switched off' });
  else if (!before.isActive && after.isActive)
    edits.push({ field: '/spec/active', kind: 'switched-on', text: 'the driver is switched on' });
  for (const key of ['url', 'checksum', 'builtin', 'displayName', 'addCloudCredential', 'uiUrl', 'whitelistDomains']) {
    const [was, is] = [before, after].map(({ manifest }) => specValue(manifest, key));
    compare(`/spec/${key}`, key === 'url' ? 'new-binary' : 'edited', key, was, is);
  }
  for (const key of CREDENTIAL_ANNOTATIONS) {
    const [was, is] = [before, after].map(({ manifest }) => annotationOf(manifest, key));
    // An apply keeps what only the live object has.
    if (is === undefined && before.manifest.body.metadata?.uid) continue;
    compare(pointer('metadata', 'annotations', key), 'edited', `annotation ${key}`, was, is);
  }
  return edits;
}

export function driverChanges({ before, after }: Change): DriverChange[] {
  const changes: DriverChange[] = [];
  for (const object of after.managed(NODE_DRIVER)) {
    const earlier = nodeDriverObjects(before).get(object.name);
    if (!earlier) {
      changes.push({
        object,
        field: '',
        kind: 'added',
        text: `the driver is new, from ${shown(specValue(object, 'url'))}`,
      });
      continue;
    }
    const old = nodeDriverOf(earlier);
    for (const edit of editsOf(old, nodeDriverOf(object))) changes.push({ ...edit, object, before: old });
  }
  for (const object of before.managed(NODE_DRIVER)) {
    if (nodeDriverObjects(after).has(object.name) || keepMarkOf(before, object)) continue;
    changes.push({ object, field: '', kind: 'removed', text: 'the driver is removed', before: nodeDriverOf(object) });
  }
  return changes;
}

/** The schemas that go as a whole, whose fields are not listed one by one. */
export function removedSchemas(change: Change): ObjectChange[] {
  return change
    .removed(DYNAMIC_SCHEMA)
    .filter((schema) => !keepMarkOf(change.before, schema))
    .map((object) => {
      const text = `the ${isCredentialSchema(object) ? 'credential schema' : 'schema'} is removed`;
      return { object, field: '', kind: 'removed', text };
    });
}
