/** Limits as Kubernetes quantities. */
export interface Quota {
  /**
   * The number of pods.
   * @default - unlimited
   */
  readonly pods?: string;

  /**
   * The number of services.
   * @default - unlimited
   */
  readonly services?: string;

  /**
   * The number of load balancer services.
   * @default - unlimited
   */
  readonly servicesLoadBalancers?: string;

  /**
   * The number of node ports.
   * @default - unlimited
   */
  readonly servicesNodePorts?: string;

  /**
   * The number of replication controllers.
   * @default - unlimited
   */
  readonly replicationControllers?: string;

  /**
   * The number of secrets.
   * @default - unlimited
   */
  readonly secrets?: string;

  /**
   * The number of config maps.
   * @default - unlimited
   */
  readonly configMaps?: string;

  /**
   * The number of persistent volume claims.
   * @default - unlimited
   */
  readonly persistentVolumeClaims?: string;

  /**
   * The sum of CPU requests, such as `500m`.
   * @default - unlimited
   */
  readonly requestsCpu?: string;

  /**
   * The sum of memory requests, such as `4Gi`.
   * @default - unlimited
   */
  readonly requestsMemory?: string;

  /**
   * The sum of storage requests.
   * @default - unlimited
   */
  readonly requestsStorage?: string;

  /**
   * The sum of CPU limits.
   * @default - unlimited
   */
  readonly limitsCpu?: string;

  /**
   * The sum of memory limits.
   * @default - unlimited
   */
  readonly limitsMemory?: string;

  /**
   * Any other quota keys, such as `requests.nvidia.com/gpu`. Needs Rancher 2.14.
   * @default - none
   */
  readonly extended?: Record<string, string>;
}

/** Requests and limits as Kubernetes quantities. */
export interface ContainerLimits {
  /**
   * The CPU request, such as `100m`.
   * @default - none
   */
  readonly requestsCpu?: string;

  /**
   * The memory request, such as `128Mi`.
   * @default - none
   */
  readonly requestsMemory?: string;

  /**
   * The CPU limit.
   * @default - none
   */
  readonly limitsCpu?: string;

  /**
   * The memory limit.
   * @default - none
   */
  readonly limitsMemory?: string;
}
