import type { Manifest } from '../../model/objects/manifest';
import { own } from '../../model/support/json';

// Other products' kinds and fields that give nobody access. Whatever is in neither table is a gap.

const ALL = '*';

/** By API group. */
const INERT_KINDS: Readonly<Record<string, readonly string[] | typeof ALL>> = {
  // Workloads, and what sizes and schedules them.
  '': [
    'Endpoints',
    'Event',
    'LimitRange',
    'PersistentVolume',
    'PersistentVolumeClaim',
    'Pod',
    'PodTemplate',
    'ReplicationController',
    'ResourceQuota',
    'Service',
  ],
  apps: ALL,
  batch: ALL,
  autoscaling: ALL,
  'autoscaling.k8s.io': ALL,
  policy: ['PodDisruptionBudget'],
  'coordination.k8s.io': ALL,
  'node.k8s.io': ALL,
  'scheduling.k8s.io': ALL,
  'argoproj.io': ['Rollout', 'AnalysisTemplate', 'ClusterAnalysisTemplate'],
  'flagger.app': ALL,
  'karpenter.sh': ALL,
  'keda.sh': ['ScaledObject', 'ScaledJob'],
  'serving.knative.dev': ALL,
  'kafka.strimzi.io': ['KafkaNodePool', 'KafkaTopic'],

  // Storage.
  'storage.k8s.io': ALL,
  'snapshot.storage.k8s.io': ALL,
  'longhorn.io': ALL,
  'velero.io': ['Schedule'],

  // Networking.
  'networking.k8s.io': ALL,
  'discovery.k8s.io': ALL,
  'gateway.networking.k8s.io': ALL,
  'externaldns.k8s.io': ALL,
  'cert-manager.io': ['Certificate', 'Issuer', 'ClusterIssuer'],
  'cilium.io': ALL,
  'crd.projectcalico.org': ALL,
  'projectcalico.org': ALL,
  'projectcontour.io': ALL,
  'metallb.io': ALL,
  'networking.istio.io': ALL,
  'route.openshift.io': ALL,
  'traefik.io': ALL,
  'traefik.containo.us': ALL,

  // Monitoring.
  'monitoring.coreos.com': ALL,
  'operator.victoriametrics.com': ['VMRule', 'VMPodScrape', 'VMServiceScrape', 'VMProbe'],
  'grafana.integreatly.org': ['GrafanaDashboard', 'GrafanaDatasource', 'GrafanaFolder'],
  'logging.banzaicloud.io': ALL,
  'opentelemetry.io': ALL,
  'telemetry.istio.io': ALL,
  'notification.toolkit.fluxcd.io': ALL,
  'image.toolkit.fluxcd.io': ['ImageRepository', 'ImagePolicy'],

  // Policies that can only refuse a request.
  'admissionregistration.k8s.io': [
    'ValidatingAdmissionPolicy',
    'ValidatingAdmissionPolicyBinding',
    'ValidatingWebhookConfiguration',
  ],
  'constraints.gatekeeper.sh': ALL,
  'templates.gatekeeper.sh': ALL,

  // These make the Secret of the same name, and are judged as it is.
  'bitnami.com': ['SealedSecret'],
  'external-secrets.io': ['ExternalSecret'],
};

const FLUX_TIMING = ['interval', 'retryInterval', 'timeout'];

/** For GitOps objects, by API group: the fields of `spec` that say when to sync, and not what. */
const INERT_FIELDS: Readonly<Record<string, readonly string[]>> = {
  'argoproj.io': [
    'info',
    'description',
    'revisionHistoryLimit',
    'syncPolicy/retry',
    'template/spec/revisionHistoryLimit',
    'template/spec/syncPolicy/retry',
  ],
  'fleet.cattle.io': ['pollingInterval', 'disablePolling', 'forceSyncGeneration', 'imageScanInterval'],
  'source.toolkit.fluxcd.io': FLUX_TIMING,
  'kustomize.toolkit.fluxcd.io': [...FLUX_TIMING, 'wait', 'healthChecks', 'healthCheckExprs', 'dependsOn'],
  'helm.toolkit.fluxcd.io': [
    ...FLUX_TIMING,
    'chart/spec/interval',
    'dependsOn',
    'maxHistory',
    ...['install', 'upgrade', 'rollback', 'uninstall', 'test'].map((action) => `${action}/timeout`),
    'install/remediation',
    'upgrade/remediation',
    'upgrade/cleanupOnFail',
  ],
};

/** Labels and annotations that describe an object, or order a sync. */
const INERT_METADATA =
  /^((app\.kubernetes\.io|cdk8s-rbac|reconcile\.fluxcd\.io|notifications\.argoproj\.io)\/|(helm\.sh\/chart|argocd\.argoproj\.io\/sync-wave|kubernetes\.io\/description|kubectl\.kubernetes\.io\/last-applied-configuration)$)/;

export function isInertKind({ group, kind }: Manifest): boolean {
  const kinds = own(INERT_KINDS, group);
  return kinds === ALL || (kinds?.includes(kind) ?? false);
}

export function inertFieldsOf({ group }: Manifest): string[] {
  return (own(INERT_FIELDS, group) ?? []).map((field) => `/spec/${field}`);
}

export function isInertMetadata(key: string): boolean {
  return INERT_METADATA.test(key);
}
