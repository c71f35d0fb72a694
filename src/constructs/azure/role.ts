/** A built-in or custom Azure role. */
export interface IRole {
  /** The role's GUID. For a role that is known only by a name, that name. */
  readonly roleId: string;
}

/** One block of a role. It grants an action that a pattern matches and no exclusion of the same plane does. */
export interface Permission {
  /** What it grants on the control plane. */
  readonly actions: string[];
  /** What it leaves out of `actions`. */
  readonly notActions: string[];
  /** What it grants on the data plane. */
  readonly dataActions: string[];
  /** What it leaves out of `dataActions`. */
  readonly notDataActions: string[];

  /**
   * A condition that Microsoft has built into the role.
   * @default - none
   */
  readonly condition?: string;
}
