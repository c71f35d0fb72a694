/** The fields of `spec.initProvider`, as the provider's CRDs name them. Each kind admits only its own. */
export interface InitProvider {
  /**
   * Its name in Rancher.
   * @default - not set
   */
  readonly name?: string;

  /**
   * Its labels in Rancher.
   * @default - not set
   */
  readonly labels?: Record<string, string>;

  /**
   * Its annotations in Rancher.
   * @default - not set
   */
  readonly annotations?: Record<string, string>;

  /**
   * What a role is for.
   * @default - not set
   */
  readonly description?: string;

  /**
   * A role's own rules.
   * @default - not set
   */
  readonly rules?: ProviderRule[];

  /**
   * A template's context: `cluster` or `project`.
   * @default - not set
   */
  readonly context?: string;

  /**
   * The IDs of the templates that a template inherits.
   * @default - not set
   */
  readonly roleTemplateIds?: string[];

  /**
   * Whether a template's rules are those of a ClusterRole.
   * @default - not set
   */
  readonly external?: boolean;

  /**
   * The rules of an external template's ClusterRole.
   * @default - not set
   */
  readonly externalRules?: ProviderRule[];

  /**
   * Rancher's old mark for templates that administer.
   * @default - not set
   */
  readonly administrative?: boolean;

  /**
   * Whether the creator of a cluster or project gets the template.
   * @default - not set
   */
  readonly defaultRole?: boolean;

  /**
   * Whether Rancher's UI leaves the template out.
   * @default - not set
   */
  readonly hidden?: boolean;

  /**
   * Whether new bindings to the template are refused.
   * @default - not set
   */
  readonly locked?: boolean;

  /**
   * The IDs of the templates that a global role gives in every downstream cluster.
   * @default - not set
   */
  readonly inheritedClusterRoles?: string[];

  /**
   * Whether every new user gets the global role.
   * @default - not set
   */
  readonly newUserDefault?: boolean;

  /**
   * A binding's Rancher user.
   * @default - not set
   */
  readonly userId?: string;

  /**
   * A binding's user, by principal ID.
   * @default - not set
   */
  readonly userPrincipalId?: string;

  /**
   * A binding's Rancher group.
   * @default - not set
   */
  readonly groupId?: string;

  /**
   * A binding's group, by principal ID.
   * @default - not set
   */
  readonly groupPrincipalId?: string;

  /**
   * The ID of a binding's template.
   * @default - not set
   */
  readonly roleTemplateId?: string;

  /**
   * The resource that gives `roleTemplateId`, by name.
   * @default - not set
   */
  readonly roleTemplateIdRef?: ProviderLookup;

  /**
   * The resource that gives `roleTemplateId`, by labels.
   * @default - not set
   */
  readonly roleTemplateIdSelector?: ProviderLookup;

  /**
   * The ID of a binding's global role.
   * @default - not set
   */
  readonly globalRoleId?: string;

  /**
   * The resource that gives `globalRoleId`, by name.
   * @default - not set
   */
  readonly globalRoleIdRef?: ProviderLookup;

  /**
   * The resource that gives `globalRoleId`, by labels.
   * @default - not set
   */
  readonly globalRoleIdSelector?: ProviderLookup;

  /**
   * The ID of a binding's cluster.
   * @default - not set
   */
  readonly clusterId?: string;

  /**
   * The resource that gives `clusterId`, by name.
   * @default - not set
   */
  readonly clusterIdRef?: ProviderLookup;

  /**
   * The resource that gives `clusterId`, by labels.
   * @default - not set
   */
  readonly clusterIdSelector?: ProviderLookup;

  /**
   * The ID of a binding's project.
   * @default - not set
   */
  readonly projectId?: string;

  /**
   * The resource that gives `projectId`, by name.
   * @default - not set
   */
  readonly projectIdRef?: ProviderLookup;

  /**
   * The resource that gives `projectId`, by labels.
   * @default - not set
   */
  readonly projectIdSelector?: ProviderLookup;
}

/** A rule, as the provider spells it. */
export interface ProviderRule {
  /**
   * The operations allowed.
   * @default - not set
   */
  readonly verbs?: string[];

  /**
   * The groups of the resources.
   * @default - not set
   */
  readonly apiGroups?: string[];

  /**
   * The resources.
   * @default - not set
   */
  readonly resources?: string[];

  /**
   * The only objects that it applies to.
   * @default - not set
   */
  readonly resourceNames?: string[];

  /**
   * Paths that are not resources.
   * @default - not set
   */
  readonly nonResourceUrls?: string[];
}

/** A Ref or a Selector of the provider. */
export interface ProviderLookup {
  /**
   * For a Ref: the name of the resource.
   * @default - not set
   */
  readonly name?: string;

  /**
   * For a Selector: labels that the resource has.
   * @default - not set
   */
  readonly matchLabels?: Record<string, string>;

  /**
   * For a Selector: whether the resource must have the same controller.
   * @default - not set
   */
  readonly matchControllerRef?: boolean;

  /**
   * The namespace of the resource.
   * @default - not set
   */
  readonly namespace?: string;

  /**
   * Crossplane's `resolve` and `resolution`.
   * @default - not set
   */
  readonly policy?: Record<string, string>;
}
