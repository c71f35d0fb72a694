import { isDeepStrictEqual } from 'node:util';
import type { Unanalysed } from '../../model/access/gap';
import { areAppliedTogether } from '../../model/objects/delivery';
import { derived, Estate } from '../../model/objects/estate';
import type { Kind } from '../../model/objects/kind';
import { contentOf, identityOf, isChecked, isMalformed, Manifest, mention } from '../../model/objects/manifest';
import { memoized, unique } from '../../model/support/collections';
import { isJsonObject, JsonObject, segmentsOf, valueAt } from '../../model/support/json';
import { JsonPath, omit, pathsBelow } from '../../model/support/json-paths';
import { abridged, closest, hasPlaceholder, quote } from '../../model/support/text';
import { CHECKED_KINDS, KINDS, platformOf, PLATFORMS } from '..';
import { embeddedObjects } from '../common/embedded-objects';
import { mistakeIn } from '../common/identity-checks';
import { placeholdersIn } from '../common/shape-checks';
import { copiesOf } from '../common/variants';
import { typeOf } from '../open-estate';
import { inertFieldsOf, isInertKind, isInertMetadata } from './inert-kinds';

// The world is closed: each part of an object is analysed, or is listed as inert, or is a gap.

/** What one object leaves unanalysed by itself. Each gap has its content. */
export const ownGaps = derived((estate) =>
  memoized((manifest: Manifest): Unanalysed[] => {
    const known = PLATFORMS.flatMap((platform) => platform.gaps?.(estate, manifest) ?? []);
    const gaps = isChecked(manifest)
      ? [...unresolved(manifest), ...variants(estate, manifest), ...known]
      : ofOtherObject(estate, manifest, [...nestedObjects(manifest), ...known]);
    return gaps.map((gap) => ('content' in gap ? gap : { ...gap, content: decisiveContent(manifest) }));
  }),
);

/** All of an object but its status, its inert fields and its descriptive metadata. */
export function decisiveContent(manifest: Manifest): JsonObject {
  const { apiVersion, ...content } = contentOf(manifest);
  const { labels, annotations } = manifest.body.metadata ?? {};
  const metadata = [labels, annotations].map((map) =>
    Object.fromEntries(Object.entries(map ?? {}).filter(([key]) => !isInertMetadata(key))),
  );
  return { content: omit(content, inertFieldsOf(manifest).map(segmentsOf)), metadata };
}

/** A role or binding that cannot be read gives the same unknown before and after an edit, so only its text shows one. */
function unresolved(manifest: Manifest): Unanalysed[] {
  const isOpen = placeholdersIn(manifest).length > 0 || hasPlaceholder(manifest.destination);
  if (!isOpen && !isMalformed(manifest)) return [];
  const text = JSON.stringify([manifest.name, manifest.namespace, contentOf(manifest)], (key, value) =>
    key === 'description' || key === 'displayName' ? undefined : value,
  );
  const hasOpenValue = hasPlaceholder(text);
  if (!hasOpenValue && !isMalformed(manifest)) return [];
  const reason = hasOpenValue ? 'holds a placeholder' : 'is malformed';
  return [{ cause: 'unresolved', reason, content: JSON.parse(text), harmless: 'removal' }];
}

/** Only one object of a name is looked up, so the table lacks what the others give. */
function variants(estate: Estate, manifest: Manifest): Unanalysed[] {
  const { type } = manifest;
  const copies = copiesOf(estate, manifest);
  const [other] = copies.filter((each) => each !== manifest);
  if (!type || !other) return [];
  const differ = (): boolean => copies.some((each) => !isDeepStrictEqual(contentOf(each), contentOf(manifest)));
  const isDuplicate = copies.some((each) => each !== manifest && areAppliedTogether(each, manifest));
  const hidesRules = type.category === 'role' && (platformOf(type)?.variantsHideRules?.(estate, copies) ?? differ());
  if (!isDuplicate && !hidesRules) return [];
  return [
    {
      cause: 'variants',
      reason: `is also defined as ${mention(other)}, and only one of its copies is analysed; name each folder's cluster under 'destinations', or review each folder by itself`,
      grantsThrough: hidesRules && !isDuplicate ? [type] : undefined,
      staysInCluster: true,
      harmless: 'removal',
    },
  ];
}

function nestedObjects(manifest: Manifest): Unanalysed[] {
  const kinds = unique(embeddedObjects(manifest, CHECKED_KINDS).map(({ type }) => type));
  return kinds.length > 0
    ? [{ cause: 'makes-access', reason: 'holds nested access objects', grantsThrough: kinds }]
    : [];
}

function ofOtherObject(estate: Estate, manifest: Manifest, known: Unanalysed[]): Unanalysed[] {
  const { type } = manifest;
  const all = [...known, ...wrongHeader(manifest)];
  if (all.some((gap) => !('content' in gap))) return all;
  if (type) return [...all, ...unreadFields(manifest, type)];
  if (isInertKind(manifest) || wrapsInertObject(estate, manifest)) return all;
  return [...all, { cause: 'unknown-kind', reason: 'is of a kind that is not analysed' }];
}

/** With a mistake in its header it is refused, and the version before the mistake stays live. */
function wrongHeader(manifest: Manifest): Unanalysed[] {
  const { apiVersion, kind, type } = manifest;
  const namesakes = CHECKED_KINDS.filter((each) => each.kind === kind);
  if (hasPlaceholder(kind) || (hasPlaceholder(apiVersion) && namesakes.length > 0)) {
    const grantsThrough = namesakes.length > 0 ? namesakes : CHECKED_KINDS;
    return [{ cause: 'makes-access', reason: 'has a placeholder in its apiVersion or kind', grantsThrough }];
  }
  if ((type && type.kind !== '*') || isInertKind(manifest)) return [];
  const meant = mistakeIn(manifest, KINDS.filter(decidesAccess))?.meant;
  const reason = `looks like a ${meant?.kind} with a mistake in its apiVersion or kind`;
  return meant ? [{ cause: 'makes-access', reason, grantsThrough: [meant], harmless: 'removal' }] : [];
}

/** Whether answers change with the fields of such objects. */
export function decidesAccess({ kind, category, inert }: Kind): boolean {
  return kind !== '*' && category !== 'schema' && !inert.includes('/*');
}

const HEADER = ['/apiVersion', '/kind', '/metadata', '/status'];

function unreadFields(manifest: Manifest, type: Kind): Unanalysed[] {
  const reads = type.reads === 'whole' ? [] : type.reads;
  const content = omit(manifest.document.json, [...HEADER, ...reads, ...type.inert].map(segmentsOf));
  if (content === undefined) return [];
  const typo = decidesAccess(type) ? misspeltKey(content, reads.map(segmentsOf)) : undefined;
  const fields = Object.keys(valueAt(content, '/spec/properties') ?? valueAt(content, '/spec') ?? (content as object));
  return [
    {
      cause: 'unread-fields',
      reason: typo
        ? `has a mistake at the field ${quote(typo)}`
        : `has fields that are not analysed: ${abridged(fields)}`,
      content,
      grantsThrough: typo ? [type] : undefined,
      harmless: 'removal',
    },
  ];
}

/** A key among the unread parts that was meant to be read: it is close to a key that is, or its value has the wrong shape. */
function misspeltKey(unread: unknown, reads: readonly JsonPath[]): string | undefined {
  if (typeof unread !== 'object' || unread === null) return undefined;
  const readKeys = reads.map(([first]) => first);
  for (const [key, value] of Object.entries(unread)) {
    const below = pathsBelow(reads, key);
    const isMistake = below.length > 0 ? typeof value !== 'object' : closest(key, readKeys, key.length > 5 ? 2 : 1);
    const found = isMistake ? key : misspeltKey(value, below);
    if (found) return found;
  }
  return undefined;
}

/** An Object of Crossplane's provider-kubernetes applies one manifest, and `references` can patch that. */
function wrapsInertObject(estate: Estate, manifest: Manifest): boolean {
  const inner = valueAt(manifest.body, '/spec/forProvider/manifest');
  const isWrapper = manifest.kind === 'Object' && /^kubernetes\.(m\.)?crossplane\.io$/.test(manifest.group);
  if (!isWrapper || !isJsonObject(inner) || valueAt(manifest.body, '/spec/references')) return false;
  const identity = identityOf(inner);
  const type = typeOf(identity.kind, identity);
  const wrapped = { ...manifest, ...identity, type, body: inner, document: { ...manifest.document, json: inner } };
  return (type === undefined || type.category === 'data') && ownGaps(estate)(wrapped).length === 0;
}
