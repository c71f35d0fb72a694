/** A role template: one of yours, a built-in, or one defined elsewhere. */
export interface IRoleTemplate {
  /**
   * The ID by which bindings and other templates refer to it.
   *
   * For a new template that Crossplane makes it is only a stand-in, as Rancher picks the ID.
   */
  readonly roleTemplateName: string;
}

/** A global role: one of yours, a built-in, or one defined elsewhere. */
export interface IGlobalRole {
  /**
   * The ID by which bindings refer to it.
   *
   * For a new role that Crossplane makes it is only a stand-in, as Rancher picks the ID.
   */
  readonly globalRoleName: string;
}
