clusters:
  stage-eu: { id: c-m-4hv8nb2t, labels: { env: stage } }
  prod-eu: { id: c-m-7k2qx9fd, labels: { env: prod } }
ranchers:
  stage: { providerConfigs: [rancher-stage], clusters: [stage-eu] }
  prod: { providerConfigs: [rancher-prod], clusters: [prod-eu] }
groups:
  audit: { id: okta_group://Audit }
  testers: { id: okta_group://Testers }
guardrails:
  forbid:
    no-pod-deletion-in-prod:
      rules: [{ verbs: [delete], apiGroups: [''], resources: [pods] }]
      places: [{ clusterLabels: { env: prod } }]
  require:
    audit-everywhere:
      subjects: { groups: [audit] }
      rules: [{ verbs: [list], apiGroups: [''], resources: [nodes] }]
      places: [{ cluster: stage-eu }, { cluster: prod-eu }]
