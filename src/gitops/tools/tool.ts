import type { ToolName } from '../../model/config/gitops-tool';
import type { JsonObject } from '../../model/support/json';
import type { OrderedObject, PlannedFile } from '../publish/layout';

/** One published folder, with what goes into it and the cluster that it is applied to. */
export interface Target {
  /** The start of the names of the tool's own objects. */
  readonly name: string;
  /** The folder, from the top of the repository. */
  readonly path: string;
  readonly clusterId: string;
  /** The name in the config, or else the ID. */
  readonly clusterName: string;
  /** It is one of several folders, one for each cluster. */
  readonly isSplit: boolean;
  /** In apply order. */
  readonly objects: readonly OrderedObject[];
}

/** Where a tool finds the folder. */
export interface GitSource {
  readonly url: string;
  readonly branch: string;
}

/** The kind of a tool's own objects, such as Fleet's GitRepo. */
export interface SyncKind {
  readonly group: string;
  readonly kind: string;
  /** The keys of `spec` that follow from the folder and the flags. The others are the user's to edit. */
  readonly derivedKeys: readonly string[];
  /** A JSON Pointer to the folder that it applies. */
  readonly pathField: string;
  /** JSON Pointers to the parts of the `GitSource`, if the kind has them. */
  readonly urlField?: string;
  readonly branchField?: string;
}

/** How `publish` lays a folder out for one GitOps tool. What the tool will not carry out is in src/delivery. */
export interface Tool {
  readonly name: ToolName | 'none';
  /** Matches a file or folder name that the tool skips, or reads as something other than a manifest. */
  readonly reservedNames?: RegExp;
  /** The default for `Target.name`, from the folder's path in the repository and its own name. */
  defaultName?(path: string, folderName: string): string;
  /** The files of the folder, each after those that it refers to. */
  layOut(target: Target): PlannedFile[];
  refusals?(files: readonly PlannedFile[], target: Target): string[];
  warnings?(target: Target): string[];
  /** Whether the tool applies a file that no kustomization lists. */
  appliesUnlisted?(path: string): boolean;
  readonly syncKind?: SyncKind;
  /** The tool's own objects that make it apply the folder. */
  syncObjects?(target: Target, source: () => GitSource): JsonObject[];
}
