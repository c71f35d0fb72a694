import { basename, posix, resolve } from 'node:path';
import { publishedIn } from '../../delivery/changed-objects';
import { pathFrom, repositoryOf } from '../../input/repository';
import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { Estate, Settings } from '../../model/objects/estate';
import type { Change } from '../../model/objects/change';
import type { Finding } from '../../model/findings/finding';
import { isCheckedKind } from '../../model/objects/kind';
import { Document, identityOf, keyOf, Manifest, mention } from '../../model/objects/manifest';
import { ManifestMap } from '../../model/objects/manifest-map';
import { abridged } from '../../model/support/text';
import { SERVICE_ACCOUNT } from '../../platforms/kubernetes/kinds';
import { openEstate } from '../../platforms/open-estate';
import { openChange } from '../../review/diff/side';
import { TOOLS } from '../tools';
import type { Target, Tool } from '../tools/tool';
import { allocate, Allocation, ClusterFolder, clusterNameOf, Destination, rememberedTool } from './destination';
import { Expiries, isExpiredGrant, planExpiries } from './expired-grants';
import { errorsBeyond, publicationFindings } from './findings';
import { FilePlan, planFolder } from './folder-plan';
import { inOrder } from './layout';
import { objectPathIn } from './object-path';
import { objectsIn } from './published-folder';
import { conflictRefusals, ignoredFileRefusals, Removal, removalRefusals, sourceRefusals } from './refusals';
import { planRetirements } from './retired-objects';

export interface PublishOptions {
  /** By default, the one that the destination was published for. */
  readonly tool?: Tool['name'];
  readonly name?: string;
  readonly allowRemoval?: boolean;
  readonly dropExpired?: boolean;
  readonly adopt?: boolean;
  readonly check?: boolean;
}

/** What publishing would do. It may go ahead only with no refusal and no error. Paths are from the destination. */
export interface Plan extends FilePlan {
  readonly tool: Tool;
  readonly findings: readonly Finding[];
  readonly targets: readonly Target[];
  readonly expiries: Expiries;
  /** What is done beside copying the source, a sentence each. */
  readonly notices: readonly string[];
}

const EMPTY_PLAN = {
  findings: [],
  warnings: [],
  targets: [],
  expiries: { dropped: [], stuck: [] },
  notices: [],
  writes: [],
  removals: [],
};

/** cdk8s writes this among the manifests when a validation plugin is configured. */
const CONSTRUCT_METADATA = 'construct-metadata.json';

function manifestsOf(estate: Estate, documents: readonly Document[]): Manifest[] {
  const wanted = new Set(documents);
  return estate.manifests.filter(({ document }) => wanted.has(document));
}

/** A hand-written object that the source takes over has been applied too, so the same edits are barred. */
function appliedDocuments(folders: readonly ClusterFolder[], source: readonly Document[]): Document[] {
  const keyOfDocument = ({ json }: Document): string => keyOf(identityOf(json));
  const published = folders.flatMap(({ folder }) => objectsIn(folder));
  const foreign = folders.flatMap(({ folder }) => [...folder.foreign.values()].flat());
  if (foreign.length === 0) return published;
  const takenOver = new Set(source.map(keyOfDocument));
  for (const document of published) takenOver.delete(keyOfDocument(document));
  return [...foreign.filter((document) => takenOver.has(keyOfDocument(document))), ...published];
}

function removalsIn({ folders }: Allocation, before: Estate, now: number): Removal[] {
  const byDocument = new Map(before.manifests.map((manifest) => [manifest.document, manifest]));
  return folders.map(({ folder, path, manifests }) => {
    // The config may have renamed the cluster that the old objects name.
    const keyHere = (manifest: Manifest): string => keyOf(path ? { ...manifest, destination: path } : manifest);
    const kept = new Set(manifests.map(keyHere));
    const published = objectsIn(folder).flatMap((document) => byDocument.get(document) ?? []);
    const removed = published.filter((each) => !kept.has(keyHere(each)) && !isExpiredGrant(each, now));
    return { cluster: path, published, removed, isEmptied: manifests.length === 0 };
  });
}

function ignoredFlagWarnings(options: PublishOptions, tool: Tool, name: string): string[] {
  const ignored: string[] = [];
  if (options.tool !== undefined && options.tool !== tool.name) ignored.push(`--for ${options.tool}`);
  if (options.name !== undefined && options.name !== name) ignored.push(`--name ${options.name}`);
  return ignored.map(
    (flag) => `${flag} is ignored, because a folder that is its own source keeps its layout and names`,
  );
}

function missingNamespaceWarnings(manifests: readonly Manifest[]): string[] {
  const needsNamespace = ({ type }: Manifest): boolean =>
    type === SERVICE_ACCOUNT || (isCheckedKind(type) && type?.namespaced === true);
  const unplaced = manifests.filter((each) => each.namespace === undefined && needsNamespace(each));
  if (unplaced.length === 0) return [];
  return [
    `no namespace is set for ${abridged(unplaced.map(mention))}, so the GitOps tool picks one or fails; set it, or give the tool's default as defaultNamespace in the config`,
  ];
}

/** @param source Undefined to publish the destination's own objects again. */
export function planPublication(
  source: readonly Document[] | undefined,
  destination: Destination,
  givenSettings: Settings,
  options: PublishOptions,
): Plan {
  const { root, isSplit } = destination;
  const ours = destination.folders.filter(({ cluster }) => !isSplit || cluster !== undefined);
  // Nobody reviews the scheduled job that only drops expired grants, so it never changes the layout.
  const askedTool = source ? options.tool : undefined;
  const tool = TOOLS[askedTool ?? rememberedTool(destination) ?? 'none'];
  const settings: Settings = {
    ...givenSettings,
    tool: tool.name === 'none' ? undefined : tool.name,
    publication: 'planned',
  };
  const allowRemoval = Boolean(options.allowRemoval);
  const given = (source ?? ours.flatMap(({ folder }) => objectsIn(folder))).filter(
    ({ json, locate }) => json.kind !== undefined || basename(locate('').file ?? '') !== CONSTRUCT_METADATA,
  );
  const whole = openEstate(given, settings);
  const manifests = manifestsOf(whole, given);
  const now = Date.now();
  const allocation = allocate(destination, manifests, settings.config);
  const isFirst = ours.every(({ folder }) => !folder.method);

  const unfit = [...allocation.refusals, ...sourceRefusals(manifests)];
  if (!source) unfit.push(...ours.flatMap(({ folder }) => conflictRefusals(folder)));
  if (manifests.length === 0 && (source || isFirst))
    unfit.push('the source holds no objects, as after a failed synthesis; publishing it would prune everything');
  if (unfit.length > 0) return { ...EMPTY_PLAN, tool, refusals: unfit };

  const applied = { documents: appliedDocuments(allocation.folders, given), settings };
  const without = (grants: readonly Manifest[]): Document[] => {
    const documents = new Set(grants.map(({ document }) => document));
    return given.filter((document) => !documents.has(document));
  };
  const changeWithout = (grants: readonly Manifest[]): Change =>
    openChange(applied, { documents: without(grants), settings });
  const wholeChange = changeWithout([]);
  const published = ManifestMap.of(publishedIn(wholeChange.before));
  const isPublished = (grant: Manifest): boolean => published.get(grant) !== undefined;

  const dropsExpired = options.dropExpired || settings.config.dropExpired;
  const expired = dropsExpired ? manifests.filter((each) => isExpiredGrant(each, now)) : [];
  // A grant that expired after the folder was published is the scheduled job's to drop, and fails no review.
  const due = options.check && !options.dropExpired ? expired.filter((each) => !isPublished(each)) : expired;
  const newErrorsOf = errorsBeyond(wholeChange);
  const expiries = planExpiries(whole, due, isPublished, (grants) => newErrorsOf(changeWithout(grants))[0]?.message);
  const dropped = new Set(expiries.dropped.map(({ document }) => document));
  const change = dropped.size === 0 ? wholeChange : changeWithout(expiries.dropped);
  const estate = dropped.size === 0 ? whole : openEstate(without(expiries.dropped), settings);
  const retirements = planRetirements(change, source ? undefined : now);

  const path = pathFrom(repositoryOf(root) ?? '.', root);
  const askedName = source ? options.name : undefined;
  const chosenName = askedName ?? ours.map(({ folder }) => folder.method?.name).find(Boolean);
  const name = chosenName ?? tool.defaultName?.(path, basename(resolve(root))) ?? '';
  const parts = allocation.folders.map(({ folder, cluster, ...part }) => {
    const clusterId = cluster ?? manifests[0]?.destination ?? LOCAL_CLUSTER;
    const remaining = part.manifests.filter(({ document }) => !dropped.has(document));
    const retired = objectsIn(folder).flatMap((document) => retirements.forms.get(document) ?? []);
    const target: Target = {
      name,
      path: [path, part.path].filter(Boolean).join('/'),
      clusterId,
      clusterName: part.path || clusterNameOf(settings.config, clusterId),
      isSplit,
      objects: inOrder(
        whole,
        [...remaining, ...retired],
        (manifest) => objectPathIn(folder, tool, manifest),
        (manifest) => published.get(manifest),
      ),
    };
    // Fleet's files hold the name, so it must not change with the place of the checkout.
    const method = { tool: tool.name, cluster, name: tool.name === 'fleet' ? name : chosenName };
    const fromRoot = (file: string): string => posix.join(part.path, file);
    return { target, fromRoot, ...planFolder(folder, target, tool, method, allowRemoval) };
  });
  const writes = parts.flatMap((part) => part.writes.map((write) => ({ ...write, path: part.fromRoot(write.path) })));
  // In place, only grants go, and each only if that causes no error.
  const circumstances = { isFirst, allowRemoval, adopt: Boolean(options.adopt) };
  const findings = source ? publicationFindings(estate, change, circumstances, expired.length > 0) : [];
  const writtenPaths = writes.map((write) => write.path);
  return {
    tool,
    findings,
    refusals: [
      ...parts.flatMap(({ refusals }) => refusals),
      ...ignoredFileRefusals(root, writtenPaths),
      ...(allowRemoval ? [] : removalRefusals(removalsIn(allocation, change.before, now), isSplit)),
    ],
    warnings: [
      ...ignoredFlagWarnings(options, tool, name),
      ...expiries.stuck,
      ...allocation.warnings,
      ...missingNamespaceWarnings(manifests),
      ...parts.flatMap(({ warnings }) => warnings),
    ],
    targets: parts.map(({ target }) => target),
    expiries,
    notices: retirements.notices,
    writes,
    removals: parts.flatMap(({ removals, fromRoot }) => removals.map(fromRoot)),
  };
}
