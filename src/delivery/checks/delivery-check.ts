import type { ToolName } from '../../model/config/gitops-tool';
import type { ChangeCheck } from '../../model/objects/change';

/** Finds what would go wrong when a published folder is applied. */
export interface DeliveryCheck extends ChangeCheck {
  /** Absent if it holds for every published folder. */
  readonly tools?: readonly ToolName[];
}

export const EVERY_TOOL: readonly ToolName[] = ['argocd', 'fleet', 'flux'];

/** For a change that reached the folder by a revert, a merge or an edit, and that `publish` would carry out. */
export const PUBLISH_AGAIN = 'restore the folder as it was before this change, and run publish on it';
