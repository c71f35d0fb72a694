/** Facts about one object that travel with it, so that the CLI reaches the same verdict as synthesis. */
export const Annotation = {
  /** Comma-separated `Kind/name` references that the author declares to exist elsewhere. */
  DEFINED_ELSEWHERE: 'cdk8s-rbac/defined-elsewhere',
  /** Followed by a check id. The value is the reason. */
  ACKNOWLEDGE: 'cdk8s-rbac/acknowledge.',
  /** The cluster that the object is applied to. */
  DESTINATION: 'cdk8s-rbac/destination',
  /** The last day or moment, in UTC, at which a grant passes the checks. */
  EXPIRES: 'cdk8s-rbac/expires',
  /** The backing namespace of an adopted project, where it is not the one that a new project would get. */
  BACKING_NAMESPACE: 'cdk8s-rbac/backing-namespace',
  /** The apiVersion to check the object as, where its own is one that we do not know. */
  READ_AS: 'cdk8s-rbac/read-as',
  /** A JSON map from each field that a schema inherited to where it was declared. */
  FIELD_ORIGINS: 'cdk8s-rbac/field-origins',
  /** On a federated credential: the cluster whose service account it trusts. */
  ISSUER_CLUSTER: 'cdk8s-rbac/issuer-cluster',
  /** On what `publish` keeps of a removed object: `pending`, or the last day on which it is kept. */
  RETIRED: 'cdk8s-rbac/retired',
  /** Why a grant exists. */
  REASON: 'cdk8s-rbac/reason',
} as const;

/** The cluster that Rancher runs on, and the destination of objects that name none. */
export const LOCAL_CLUSTER = 'local';
