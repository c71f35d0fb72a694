import { LOCAL_CLUSTER } from '../../model/annotations';
import { requireText } from '../arguments';

/** A cluster that Rancher manages. */
export class Cluster {
  /** The cluster that Rancher itself runs on. */
  static readonly LOCAL = new Cluster(LOCAL_CLUSTER);

  /** By Rancher's ID, such as `c-m-7k2qx9fd`, and not by display name. */
  static fromId(id: string): Cluster {
    return new Cluster(requireText('a cluster ID', id));
  }

  private constructor(
    /** The name of its `clusters.management.cattle.io` object. */
    readonly id: string,
  ) {}
}
