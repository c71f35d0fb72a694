import { derived } from '../../model/objects/estate';
import type { Manifest } from '../../model/objects/manifest';
import { valueAt } from '../../model/support/json';
import { hasPlaceholder } from '../../model/support/text';
import { NODE_DRIVER } from './kinds';

export interface NodeDriver {
  readonly manifest: Manifest;
  /** In lower case, the name that its schemas and its kinds take. */
  readonly name: string;
  readonly isActive: boolean;
  /** It is certainly not active. */
  readonly isSwitchedOff: boolean;
  /** Rancher runs its binary, and writes its schemas. */
  readonly isInstalled: boolean;
}

/** A manifest may set only some fields of a live driver. The shape of neither is checked. */
export function specValue(manifest: Manifest, key: string): unknown {
  const exported = manifest.live?.body.metadata?.uid ? manifest.live : undefined;
  return valueAt(manifest.body, `/spec/${key}`) ?? valueAt(exported?.body, `/spec/${key}`);
}

function specText(manifest: Manifest, key: string): string {
  const value = specValue(manifest, key);
  return typeof value === 'string' ? value : '';
}

/**
 * Rancher overwrites `displayName` with the name of the binary. A URL that is no archive tells that name, and an archive's
 * only hints at it: rancher/rancher 2.15, copyBinary in pkg/controllers/management/drivers/base_driver.go.
 */
function schemaNameOf(manifest: Manifest): string {
  const file =
    specText(manifest, 'url')
      .replace(/[?#].*/, '')
      .split('/')
      .at(-1) ?? '';
  const isDownloaded = specValue(manifest, 'builtin') !== true && !hasPlaceholder(file);
  const inUrl = isDownloaded ? /^docker-machine-driver-([^-_.]+)/.exec(file)?.[1].toLowerCase() : undefined;
  const isArchive = /\.(zip|t[gxb]z2?|tar(\.\w+)?)$/i.test(file);
  const displayed = specText(manifest, 'displayName').toLowerCase();
  // An export has the name that Rancher found.
  if (manifest.body.metadata?.uid && displayed) return displayed;
  if (inUrl && (!isArchive || inUrl === manifest.name)) return inUrl;
  return displayed || (inUrl ?? manifest.name);
}

export function nodeDriverOf(manifest: Manifest): NodeDriver {
  const active = specValue(manifest, 'active');
  return {
    manifest,
    name: schemaNameOf(manifest),
    isActive: active === true,
    isSwitchedOff: active === false,
    isInstalled: active === true || specValue(manifest, 'addCloudCredential') === true,
  };
}

/** The NodeDrivers in the input, by the name that their schemas take. Of two, the one that provisioning finds counts. */
export const nodeDriversIn = derived((estate): Map<string, NodeDriver> => {
  const drivers = new Map<string, NodeDriver>();
  for (const driver of estate.all(NODE_DRIVER).map(nodeDriverOf))
    if (drivers.get(driver.name)?.manifest.name !== driver.name) drivers.set(driver.name, driver);
  return drivers;
});

/** By `metadata.name` alone, since cdk8s gives a driver the namespace of its chart, which the API server ignores. */
export const nodeDriverObjects = derived(
  (estate): ReadonlyMap<string, Manifest> => new Map(estate.all(NODE_DRIVER).map((each) => [each.name, each])),
);
