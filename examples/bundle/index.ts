import { Construct } from 'constructs';
import { ICheck, Principal, Rbac, Resource, Rules, Verb, bundles, rancher } from 'cdk8s-rbac';

export interface SupportAccessProps {
  /** The support group, such as `Principal.oktaGroup('Support')`. */
  readonly group: Principal;
  readonly clusters: rancher.Cluster[];
}

/** Lets a support group read pods and their logs, and keeps the rest of the app from giving it more than reading workloads. */
export class SupportAccess extends Construct {
  constructor(scope: Construct, id: string, { group, clusters }: SupportAccessProps) {
    super(scope, id);
    const role = bundles.Shared.roleTemplate(this, 'acme-support', {
      context: rancher.Context.CLUSTER,
      rules: [Rules.read(Resource.PODS, Resource.EVENTS), Rules.allow([Verb.GET], Resource.PODS.subresource('log'))],
    });
    new bundles.Grants(this, 'grants', { principals: [group], clusterRoles: [role], clusters });

    const rbac = Rbac.of(this);
    const limit = Rules.read(
      Resource.custom('apps', '*'),
      Resource.PODS,
      Resource.PODS.subresource('log'),
      Resource.EVENTS,
    );
    rbac.addGuardrails({
      boundary: { 'acme-support-only-reads': { subjects: { groups: [group.id] }, rules: limit.policyRules } },
    });
    rbac.addCheck(noWildcardVerb(rbac));
  }
}

/** It asks for effective rules, so it serves native and Crossplane roles alike. */
function noWildcardVerb(rbac: Rbac): ICheck {
  return {
    id: 'acme-no-wildcard-verb',
    check: (manifest) =>
      (rbac.effectiveRulesOf(manifest)?.rules ?? [])
        .filter(({ verbs }) => verbs.includes('*'))
        .map(({ from }) => ({ message: `it gets every verb from ${from}; list the verbs that it needs` })),
  };
}
