import type { Processes } from '../cluster/processes';
import type { Clusters } from './clusters';

/** A real GitOps tool. Every address that its programs listen on or call is on loopback, or switched off. */
export interface Tool {
  readonly name: 'fleet' | 'flux' | 'argocd';
  start(clusters: Clusters, processes: Processes, repository: string): Promise<void>;
  /** Tells it of a commit, as its Git poller would. The objects are those of `--sync-file`. */
  announce(commit: string, syncObjects: any[]): Promise<void>;
  /** Why it is not healthy at that commit. Whatever waits for a retry is asked to try now. */
  problems(commit: string, syncObjects: any[]): Promise<string[]>;
}

export const conditionOf = (object, type) => object.status?.conditions?.find((each) => each.type === type);

export const annotated = (key, value = String(process.hrtime.bigint())) => ({
  metadata: { annotations: { [key]: value } },
});
