import { OPERATOR_POWERS } from '../azure/risks/operator-powers';
import { Reach, Risk } from '../../model/access/risk';
import { isNamed, on, READ, RuleRisk, WRITE } from '../clusters/rule-risk';
import { AUTHENTICATION_GROUP } from './resource-tables';

const RBAC = 'rbac.authorization.k8s.io';
/** A WebSocket upgrade is authorized as `get`. */
const CONNECT = ['create', 'get'];

export const FULL_CONTROL: Risk = {
  id: 'risk-full-control',
  ability: 'do anything',
  consequence: 'includes every other risk',
  title: 'full control',
  includesOthers: true,
  weight: 99,
  warnsFrom: Reach.PART,
};

export const WILDCARD: Risk = {
  id: 'risk-wildcard',
  ability: "use whatever a '*' matches",
  consequence: 'grows with every verb or resource that is added later',
  isLastResort: true,
  weight: 5,
};

export const WORKLOADS: RuleRisk = {
  id: 'risk-workloads',
  ability: 'write pods or their controllers',
  consequence: 'mounts any secret and runs as any service account of the namespace',
  weight: 70,
  warnsFrom: Reach.WHOLE,
  opens: 'namespace',
  rules: [
    on(WRITE, 'apps', 'deployments', 'daemonsets', 'statefulsets', 'replicasets'),
    on(WRITE, '', 'pods', 'replicationcontrollers'),
    on(WRITE, 'batch', 'jobs', 'cronjobs'),
  ],
};

/** Based on the Kubernetes project's "RBAC good practices", the CIS benchmark and the open-source RBAC scanners. */
export const KUBERNETES_RISKS: readonly RuleRisk[] = [
  {
    id: 'risk-escalation',
    ability: 'escalate or bind roles',
    consequence: 'lets them grant rights that they do not have',
    weight: 95,
    warnsFrom: Reach.PART,
    opens: 'everything',
    rules: [on(['escalate', 'bind'], RBAC, 'roles', 'clusterroles')],
  },
  {
    id: 'risk-impersonation',
    ability: 'impersonate users or groups',
    consequence: 'gives all the rights of those identities',
    weight: 94,
    warnsFrom: Reach.PART,
    isClusterScoped: true,
    opens: 'everything',
    rules: [on(['impersonate'], '', 'users', 'groups')],
  },
  {
    id: 'risk-kubelet-api',
    ability: 'use nodes/proxy',
    consequence: 'runs commands in any pod, without audit or admission, and needs only get',
    weight: 90,
    warnsFrom: Reach.PART,
    isClusterScoped: true,
    opens: 'everything',
    rules: [on(CONNECT, '', 'nodes/proxy')],
  },
  {
    id: 'risk-certificate-approval',
    ability: 'approve certificate requests',
    consequence: 'issues client certificates under names of their choice',
    weight: 85,
    warnsFrom: Reach.PART,
    isClusterScoped: true,
    opens: 'everything',
    rules: [on(['update', 'patch'], 'certificates.k8s.io', 'certificatesigningrequests/approval')],
  },
  {
    id: 'risk-admission',
    ability: 'write admission webhooks or policies',
    consequence: 'reads or changes requests, and switches off policies',
    weight: 84,
    warnsFrom: Reach.PART,
    isClusterScoped: true,
    opens: 'everything',
    rules: [
      on(
        [...WRITE, 'delete'],
        'admissionregistration.k8s.io',
        ...['mutating', 'validating'].flatMap((kind) =>
          ['webhookconfigurations', 'admissionpolicies', 'admissionpolicybindings'].map((noun) => kind + noun),
        ),
      ),
      on([...WRITE, 'delete'], 'kyverno.io', 'clusterpolicies'),
      // A rule for any API group has this risk only if it names one of these, or every resource.
      on([...WRITE, 'delete'], 'templates.gatekeeper.sh', 'constrainttemplates'),
      on([...WRITE, 'delete'], 'mutations.gatekeeper.sh', 'assign', 'assignmetadata', 'assignimage', 'modifyset'),
      ...['templates', 'constraints', 'mutations', 'config'].map((area) =>
        on([...WRITE, 'delete'], `${area}.gatekeeper.sh`, '*'),
      ),
    ],
  },
  {
    id: 'risk-azure-operator',
    ability: 'write Azure role assignments, definitions, eligibilities or federated credentials',
    consequence: "uses the operator's rights in Azure",
    weight: 83,
    warnsFrom: Reach.PART,
    addOn: 'operator',
    rules: OPERATOR_POWERS.filter(({ actions }) => actions === undefined).map(({ rule }) => rule),
  },
  {
    id: 'risk-azure-operator-data',
    ability: "write the Azure operator's key vaults, storage accounts or AKS clusters",
    consequence: 'gives the data of any that the operator may change',
    // Low, so that it does not replace a risk that the same rule has an acknowledgement for.
    weight: 4,
    warnsFrom: Reach.WHOLE,
    addOn: 'operator',
    rules: OPERATOR_POWERS.filter(({ actions }) => actions !== undefined).map(({ rule }) => rule),
  },
  {
    id: 'risk-secret-read',
    ability: 'read secrets',
    consequence: 'gives the credentials in them, through list and watch as well as get',
    weight: 80,
    warnsFrom: Reach.WHOLE,
    isMild: isNamed,
    opens: 'namespace',
    rules: [on(READ, '', 'secrets')],
  },
  {
    // kubernetes/website, reference/access-authn-authz/user-impersonation.md. Another binding may allow the actions.
    id: 'risk-constrained-impersonation',
    ability: 'impersonate users, groups or nodes for chosen actions',
    consequence: "gives their rights for each action that an 'impersonate-on' verb allows",
    weight: 78,
    warnsFrom: Reach.PART,
    isClusterScoped: true,
    isMild: isNamed,
    opens: 'everything',
    rules: [
      on(['impersonate:user-info'], AUTHENTICATION_GROUP, 'users', 'groups'),
      on(['impersonate:arbitrary-node'], AUTHENTICATION_GROUP, 'nodes'),
    ],
  },
  {
    id: 'risk-service-accounts',
    ability: 'make tokens for service accounts or impersonate them',
    consequence: 'gives all the rights of those identities',
    weight: 72,
    warnsFrom: Reach.WHOLE,
    isMild: isNamed,
    opens: 'namespace',
    rules: [
      on(['create'], '', 'serviceaccounts/token'),
      on(['impersonate'], '', 'serviceaccounts'),
      on(['impersonate:serviceaccount'], AUTHENTICATION_GROUP, 'serviceaccounts'),
    ],
  },
  WORKLOADS,
  {
    id: 'risk-pod-exec',
    ability: 'run commands in pods',
    consequence: "gives the pods' credentials",
    weight: 68,
    warnsFrom: Reach.WHOLE,
    opens: 'namespace',
    rules: [on(CONNECT, '', 'pods/exec', 'pods/attach'), on(['update', 'patch'], '', 'pods/ephemeralcontainers')],
  },
  {
    id: 'risk-secret-write',
    ability: 'write secrets',
    consequence: "obtains a service account's token",
    weight: 66,
    warnsFrom: Reach.WHOLE,
    // Every standard user of Rancher may create secrets, to store cloud credentials, and cannot read them back.
    isMild: (rule) => isNamed(rule) || rule.verbs?.join() === 'create',
    opens: 'namespace',
    rules: [on(WRITE, '', 'secrets')],
  },
  {
    id: 'risk-rbac-write',
    ability: 'write roles or their bindings',
    consequence: 'passes their own rights to anyone',
    weight: 64,
    warnsFrom: Reach.WHOLE,
    rules: [on(WRITE, RBAC, 'roles', 'rolebindings', 'clusterroles', 'clusterrolebindings')],
  },
  {
    id: 'risk-volumes',
    ability: 'write persistent volumes or storage classes',
    consequence: "exposes a node's files through a hostPath volume",
    weight: 60,
    warnsFrom: Reach.WHOLE,
    isClusterScoped: true,
    rules: [
      on(WRITE, '', 'persistentvolumes'),
      on(WRITE, 'storage.k8s.io', 'storageclasses', 'csidrivers', 'volumeattachments'),
    ],
  },
  {
    id: 'risk-api-extension',
    ability: 'write CRDs or API services',
    consequence: 'changes the API for every tenant',
    weight: 55,
    warnsFrom: Reach.WHOLE,
    isClusterScoped: true,
    rules: [
      on(WRITE, 'apiextensions.k8s.io', 'customresourcedefinitions'),
      on(WRITE, 'apiregistration.k8s.io', 'apiservices'),
    ],
  },
  {
    id: 'risk-nodes',
    ability: 'change nodes',
    consequence: 'moves privileged pods to a node of their choice',
    weight: 50,
    warnsFrom: Reach.WHOLE,
    isClusterScoped: true,
    rules: [on(['update', 'patch'], '', 'nodes', 'nodes/status')],
  },
  {
    id: 'risk-config-maps',
    ability: 'write ConfigMaps',
    consequence: "changes the settings of workloads, and in kube-system the cluster's DNS or its admins",
    weight: 45,
    warnsFrom: Reach.WHOLE,
    rules: [on(WRITE, '', 'configmaps')],
  },
  {
    id: 'risk-namespace-labels',
    ability: 'change namespaces',
    consequence: 'controls Pod Security and network policy through their labels',
    weight: 40,
    warnsFrom: Reach.WHOLE,
    rules: [on(['update', 'patch'], '', 'namespaces')],
  },
  {
    id: 'risk-traffic',
    ability: 'write services, ingresses, routes or network policies',
    consequence: 'redirects or opens traffic',
    weight: 35,
    warnsFrom: Reach.WHOLE,
    rules: [
      on(WRITE, '', 'services', 'services/status', 'pods/status', 'endpoints'),
      on(WRITE, 'networking.k8s.io', 'ingresses', 'networkpolicies'),
      on(WRITE, 'discovery.k8s.io', 'endpointslices'),
      on(
        WRITE,
        'gateway.networking.k8s.io',
        'gateways',
        'httproutes',
        'grpcroutes',
        'tcproutes',
        'tlsroutes',
        'udproutes',
      ),
      on(WRITE, 'gateway.networking.k8s.io', '*'),
    ],
  },
  {
    id: 'risk-port-forward',
    ability: 'forward ports',
    consequence: 'reaches ports that are not exposed',
    weight: 30,
    warnsFrom: Reach.WHOLE,
    rules: [on(CONNECT, '', 'pods/portforward')],
  },
  {
    id: 'risk-deletion',
    ability: 'delete events, namespaces, secrets or volumes',
    consequence: 'removes evidence or destroys data',
    weight: 20,
    warnsFrom: Reach.WHOLE,
    isMild: isNamed,
    rules: [
      on(
        ['delete', 'deletecollection'],
        '',
        'events',
        'namespaces',
        'secrets',
        'persistentvolumes',
        'persistentvolumeclaims',
      ),
      on(['delete', 'deletecollection'], 'events.k8s.io', 'events'),
    ],
  },
];
