import { Reach } from '../../model/access/risk';
import { on, RuleRisk, WRITE } from './rule-risk';

const ARGO = 'argoproj.io';
const EXTERNAL_SECRETS = 'external-secrets.io';

/** Resources whose operator runs code or reads secrets for whoever writes them. Each entry assumes the default install. */
export const OPERATOR_RISKS: readonly RuleRisk[] = [
  {
    // fluxcd/website, content/en/flux/installation/configuration/multitenancy.md. Each applies whatever its source
    // serves: fluxcd/kustomize-controller, docs/spec/v1/kustomizations.md.
    id: 'risk-flux',
    ability: 'write Flux Kustomizations, HelmReleases or their sources',
    consequence: "applies any manifest as cluster-admin, unless Flux's multi-tenancy lockdown is on",
    weight: 81,
    warnsFrom: Reach.PART,
    addOn: 'operator',
    opens: 'cluster',
    rules: [
      on(WRITE, 'kustomize.toolkit.fluxcd.io', 'kustomizations'),
      on(WRITE, 'helm.toolkit.fluxcd.io', 'helmreleases'),
      on(
        WRITE,
        'source.toolkit.fluxcd.io',
        'gitrepositories',
        'ocirepositories',
        'buckets',
        'helmrepositories',
        'helmcharts',
      ),
    ],
  },
  {
    // k3s-io/helm-controller, pkg/controllers/chart/chart.go and pkg/app/app.go. K3s and RKE2 include it.
    id: 'risk-helm-charts',
    ability: 'write HelmCharts or their configs',
    consequence: 'installs any chart with a job that is cluster-admin',
    weight: 81,
    warnsFrom: Reach.PART,
    addOn: 'operator',
    opens: 'cluster',
    rules: [on(WRITE, 'helm.cattle.io', 'helmcharts', 'helmchartconfigs')],
  },
  {
    // argoproj/argo-cd, docs/operator-manual/app-any-namespace.md and applicationset/Security.md.
    id: 'risk-argo-cd',
    ability: 'write Argo CD applications or projects',
    consequence: "applies any manifest with Argo CD's own rights, when done in its namespace",
    weight: 81,
    warnsFrom: Reach.WHOLE,
    addOn: 'operator',
    operatorNamespaces: ['argocd', 'openshift-gitops'],
    opens: 'cluster',
    rules: [on(WRITE, ARGO, 'applications', 'applicationsets', 'appprojects')],
  },
  {
    // rancher/system-upgrade-controller, README.md, pkg/upgrade/controller.go and pkg/upgrade/job/job.go.
    id: 'risk-upgrade-plans',
    ability: 'write upgrade plans',
    consequence: "runs a privileged container on any node, when done in the controller's namespace",
    weight: 81,
    warnsFrom: Reach.WHOLE,
    addOn: 'operator',
    operatorNamespaces: ['cattle-system', 'system-upgrade'],
    opens: 'cluster',
    rules: [on(WRITE, 'upgrade.cattle.io', 'plans')],
  },
  {
    // external-secrets/external-secrets, docs/guides/security-best-practices.md and threat-model.md.
    id: 'risk-cluster-secret-stores',
    ability: 'write the cluster-wide resources of External Secrets',
    consequence: "reads or writes any namespace's secrets through the operator",
    weight: 79,
    warnsFrom: Reach.PART,
    isClusterScoped: true,
    addOn: 'operator',
    opens: 'everything',
    rules: [on(WRITE, EXTERNAL_SECRETS, 'clustersecretstores', 'clusterexternalsecrets', 'clusterpushsecrets')],
  },
  {
    // argoproj/argo-workflows, docs/security.md.
    id: 'risk-argo-workflows',
    ability: 'write Argo workflows or their templates',
    consequence: 'runs pods as any service account of the namespace',
    weight: 69,
    warnsFrom: Reach.WHOLE,
    addOn: 'operator',
    opens: 'namespace',
    rules: [on(WRITE, ARGO, 'workflows', 'cronworkflows', 'workflowtemplates', 'clusterworkflowtemplates')],
  },
  {
    // The same two guides. A store sends the namespace's secrets to the provider that it names.
    id: 'risk-external-secrets',
    ability: 'write external secrets or their stores',
    consequence: "copies secrets from a store into the namespace, or the namespace's secrets out of the cluster",
    weight: 67,
    warnsFrom: Reach.WHOLE,
    addOn: 'operator',
    opens: 'namespace',
    rules: [on(WRITE, EXTERNAL_SECRETS, 'externalsecrets', 'secretstores', 'pushsecrets')],
  },
];
