import { Listing, listingOf } from '../../input/azure-listing';
import type { Delivery } from '../../model/objects/delivery';
import { isChecked } from '../../model/objects/manifest';
import { getOrAdd } from '../../model/support/collections';
import { Estate, NO_SETTINGS, Settings } from '../../model/objects/estate';
import { isJsonObject, JsonObject, own, pointer, walk } from '../../model/support/json';
import type { Manifest, Position } from '../../model/objects/manifest';
import { KINDS, PLATFORMS } from '../../platforms';
import { tableOf } from '../../platforms/access-table';
import { copiesOf } from '../../platforms/common/variants';
import { assumeFaults, Fault, faultyObjects } from '../../platforms/faulty-objects';
import type { GrantingGap } from '../../review/gaps';
import { assumeGaps, grantingGapsOf } from '../../review/gaps';
import { accessContentOf } from './access-content';

/** What many objects have in common, such as their kind and file. */
interface Header extends Omit<Manifest, 'type' | 'name' | 'namespace' | 'body' | 'document' | 'live' | 'origin'> {
  /** Its index in `KINDS`, or -1. */
  readonly type: number;
  readonly file?: string;
  /** True for the one that its metadata names. */
  readonly namespace?: string | true;
}

/** What few objects have. */
interface Details {
  /** The line of each rule and each list of rules, by field. */
  readonly lines?: Record<string, number>;
  readonly live?: PackedObject;
  readonly fault?: Fault;
  readonly listing?: Listing;
  readonly delivery?: Delivery;
}

type PackedObject = readonly [header: number, line: number, content: JsonObject, details?: Details];

/** An estate as JSON, with only what bears on access. Its shape and faults are checked already. */
export interface Snapshot {
  readonly settings: Omit<Settings, 'source' | 'existing'>;
  readonly headers: readonly Header[];
  readonly objects: readonly PackedObject[];
  readonly gaps: readonly GrantingGap[];
}

export function snapshotOf(estate: Estate): Snapshot {
  const headers: Header[] = [];
  const headerIndexes = new Map<string, number>();
  const faults = faultyObjects(estate);
  const granting = new Set(tableOf(estate).parts.flatMap(({ rows }) => rows.map(({ binding }) => binding.document)));

  const hasOverlays = estate.manifests.some(
    ({ document: { delivery } }) => delivery?.form === 'built' || delivery?.cluster,
  );

  const pack = (manifest: Manifest, content: JsonObject): PackedObject => {
    const { type, name, namespace, body, document, live, origin, ...shared } = manifest;
    const { file, line = 0 } =
      isChecked(manifest) || granting.has(document) ? document.locate('') : { file: document.file };
    const isAsWritten = namespace !== undefined && namespace === body.metadata?.namespace;
    const header = { ...shared, type: type ? KINDS.indexOf(type) : -1, file, namespace: isAsWritten || namespace };
    const index = getOrAdd(headerIndexes, JSON.stringify(header), () => headers.push(header) - 1);
    const holdsRights = isChecked(manifest) ? type?.category !== 'binding' : granting.has(document);
    const details: Details = {
      lines: holdsRights ? linesOfRules(manifest, content) : undefined,
      live: live && pack(live, accessContentOf(estate, live) ?? {}),
      fault: faults.get(manifest),
      listing: listingOf(document),
      delivery: copiesOf(estate, manifest).length > 1 || hasOverlays ? document.delivery : undefined,
    };
    return Object.values(details).some(Boolean) ? [index, line, content, details] : [index, line, content];
  };

  const objects: PackedObject[] = [];
  const destinations = new Set<string>();
  for (const manifest of estate.manifests) {
    if (manifest.origin) continue;
    const content = accessContentOf(estate, manifest);
    if (content) objects.push(pack(manifest, content));
    else if (!destinations.has(manifest.destination)) objects.push(pack(onlyDestinationOf(manifest), {}));
    destinations.add(manifest.destination);
  }
  const gaps = grantingGapsOf(estate).map(({ manifest, ...gap }) => gap);
  const { source, existing, config, ...otherSettings } = estate.settings;
  const { guardrails, acknowledgements, ...inventory } = config;
  return { settings: { ...otherSettings, config: inventory }, headers, objects, gaps };
}

/** Any object shows that the cluster it goes to exists. */
function onlyDestinationOf(manifest: Manifest): Manifest {
  const blank = {
    apiVersion: '',
    group: '',
    version: '',
    kind: '',
    type: undefined,
    namespace: undefined,
    live: undefined,
  };
  return { ...manifest, ...blank, document: NO_SETTINGS.source, shapeProblems: [] };
}

/** A rule is a list, or a map in a list, whichever kind holds it. */
function linesOfRules({ document }: Manifest, content: JsonObject): Record<string, number> | undefined {
  const fields: string[] = [];
  const items = new Set<string>();
  walk(content, (value, path) => {
    if (path[0] === 'metadata' || path[0] === 'status' || !Array.isArray(value)) return;
    const field = pointer(...path);
    if (items.has(field.slice(0, field.lastIndexOf('/'))) && !value.some(isJsonObject)) return;
    fields.push(field);
    for (const [index, item] of value.entries()) if (isJsonObject(item)) items.add(field + pointer(index));
  });
  if (fields.length === 0) return undefined;
  return Object.fromEntries([...fields, ...items].map((field) => [field, document.locate(field).line ?? 0]));
}

/** The estate that gives the same answers as the one that the snapshot was taken of. */
export function estateFrom({ settings, headers, objects, gaps }: Snapshot): Estate {
  const faults = new Map<Manifest, Fault>();

  const unpack = ([index, line, content, details]: PackedObject): Manifest => {
    const { type, file, namespace, ...shared } = headers[index];
    const body: Manifest<JsonObject>['body'] = { apiVersion: shared.apiVersion, kind: shared.kind, ...content };
    const locate = (field: string): Position => ({ file, line: lineOf(field, details?.lines) ?? (line || undefined) });
    const document = { json: body, file, locate, listing: details?.listing, delivery: details?.delivery };
    const manifest: Manifest = {
      type: KINDS[type],
      name: typeof body.metadata?.name === 'string' ? body.metadata.name : '',
      namespace: namespace === true ? body.metadata?.namespace : namespace,
      body,
      document,
      live: details?.live && unpack(details.live),
      ...shared,
    };
    if (details?.fault) faults.set(manifest, details.fault);
    return manifest;
  };

  const direct = new Estate(objects.map(unpack), { ...NO_SETTINGS, ...settings });
  const views = PLATFORMS.flatMap((platform) => platform.views?.(direct) ?? []);
  const estate = views.length > 0 ? new Estate([...direct.manifests, ...views], direct.settings) : direct;
  assumeFaults(estate, faults);
  assumeGaps(estate, gaps);
  return estate;
}

/** The line of a field or of its nearest ancestor. */
function lineOf(field: string, lines: Details['lines']): number | undefined {
  for (let each = field; each !== ''; each = each.slice(0, each.lastIndexOf('/'))) {
    const line = own(lines, each);
    if (line) return line;
  }
  return undefined;
}
