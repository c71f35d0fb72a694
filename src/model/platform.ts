import type { AccessTable } from './access/access';
import type { AnyDomain } from './access/domain';
import type { GapReach, Unanalysed } from './access/gap';
import type { Grant } from './access/grant';
import type { IdentityHome } from './access/guard';
import type { Row } from './access/row';
import { Change, ChangeCheck, ObjectChange } from './objects/change';
import type { AccessCheck, Check, CheckInfo } from './findings/check';
import type { RbacConfig } from './config/config';
import { Estate } from './objects/estate';
import type { JsonObject } from './support/json';
import type { Kind, ReferredObject } from './objects/kind';
import type { Manifest } from './objects/manifest';
import type { Rule } from './rules/rule';

/** A list of Kubernetes rules that a user wrote, for the checks that all such lists share. */
export interface RuleList {
  readonly holder: Manifest;
  readonly field: string;
  readonly rules: readonly Rule[];
  /** It becomes a Role, so URLs are refused and cluster-scoped resources have no effect. */
  readonly isNamespaced?: boolean;
  /** The platform lower-cases its verbs and resources. */
  readonly isLowerCased?: boolean;
  /** Nothing validates it at admission, so a malformed rule fails later. */
  readonly isValidatedLate?: boolean;
}

/** What `explain` prints about one role or schema. */
export interface Explanation {
  /** The keys of the JSON output beside `unknown`. */
  readonly data: JsonObject;
  /** The same content for people, the first row being the headings. */
  readonly table: readonly (readonly string[])[];
  /** What could not be resolved, a sentence each. */
  readonly unknown: readonly string[];
}

/** A role, with the roles whose rules it grants too. */
export interface RoleEntry {
  readonly role: Manifest;
  /** By inheritance or aggregation, each as `Kind/name`. Call it only to report. */
  inherits(): string[];
}

/** A setting that keeps a grant in effect after its manifest is removed. */
export interface Persistence {
  readonly field: string;
  /** A clause for people. */
  readonly reason: string;
}

/** Everything that we know of one system. */
export interface Platform {
  readonly kinds: readonly Kind[];
  /** Real kinds of our groups that we do not check, as `group/Kind`, where they could pass for a mistake. */
  readonly lookalikes?: readonly string[];
  /** The references of one of its objects that only the whole estate can resolve. Its `Kind` gives the others. */
  resolvedReferences?(estate: Estate, manifest: Manifest): ReferredObject[];
  /** Its rows of the access table, by the name of their domain. Stock rows are the domain's own. */
  readonly rows?: Readonly<Record<string, (estate: Estate) => readonly Row[]>>;
  /** Where others can come to act as the subject of one of its rows, if the row's domain cannot know. */
  homesOf?(table: AccessTable, domain: AnyDomain, grant: Grant): IdentityHome[];
  /** Those among some objects that `publish` keeps after their removal, and that grant nothing. */
  retiredAmong?(manifests: readonly Manifest[]): Iterable<Manifest>;
  readonly checks: readonly Check[];
  readonly changeChecks?: readonly ChangeCheck[];
  ruleLists?(estate: Estate): RuleList[];
  /** Views of this platform's objects as another's, so that the other's checks and grants apply to them. */
  views?(estate: Estate): Manifest[];
  /** The names of the installations that its views are in, even if there is only one. */
  installations?(estate: Estate): string[];
  /** The edits of this platform's schemas, which `diff` lists. */
  describeChanges?(change: Change): ObjectChange[];
  /** Checks that read the access table. */
  readonly accessChecks?: readonly AccessCheck[];
  /** Findings that this platform's constructs report at synthesis. */
  readonly otherChecks?: readonly CheckInfo[];
  /** Its roles, built-in ones included. */
  roles?(estate: Estate): RoleEntry[];
  /** What it knows an object of any kind to do, that the access table does not show. */
  gaps?(estate: Estate, manifest: Manifest): Unanalysed[];
  /** Where objects of its kinds can grant, if they are applied to this cluster or to an unknown one. */
  reach?(estate: Estate, cluster: string | undefined): GapReach[];
  /** Whether the table lacks rules of a role that several overlays define. By default it does if they differ. */
  variantsHideRules?(estate: Estate, copies: readonly Manifest[]): boolean;
  /** The cluster that the objects of one exported file came from, for those objects that they tell it of. */
  exportedFrom?(file: readonly Manifest[]): ReadonlyMap<Manifest, string>;
  /** Why a change of the config cannot be analysed, a sentence for each cause. */
  settingsNotAnalysed?(before: RbacConfig, after: RbacConfig): string[];
  /** Why edits of its objects may give access that the table does not show, a sentence each. */
  changesNotAnalysed?(change: Change): string[];
  /** Why what one of its objects grants would stay if the object left the cluster. */
  whyGrantStays?(estate: Estate, manifest: Manifest): Persistence | undefined;
  /** Objects that exist without being in any file. */
  builtIns?(estate: Estate, type: Kind): readonly Manifest[];
  /** How many objects of its own stage must be applied, one after another, before this one. */
  depth?(estate: Estate, manifest: Manifest): number;
  /** Undefined for a kind that has nothing to explain. */
  explain?(estate: Estate, manifest: Manifest): Explanation | undefined;
}
