/** A role template: one of yours, a built-in, or one defined elsewhere. */
export interface IRoleTemplate {
  /** The name by which bindings and other templates refer to it. */
  readonly roleTemplateName: string;
}

/** A global role: one of yours, a built-in, or one defined elsewhere. */
export interface IGlobalRole {
  /** The name by which bindings refer to it. */
  readonly globalRoleName: string;
}
