import { findingsOf } from './analysis';
import { guid, SUBSCRIPTION_ID } from './azure';
import { clusterBinding, GROUP, projectBinding, template } from './manifests';

export const OPS = `azuread_group://${guid(1)}`;

export const INVENTORY = {
  clusters: {
    prod: {
      id: 'c-1',
      labels: { env: 'prod' },
      projects: { shop: { id: 'p-1', backingNamespace: 'c-1-p-1', namespaces: ['shop'] } },
    },
    dev: { id: 'c-2', labels: { env: 'dev' } },
  },
  groups: { team: { id: GROUP, labels: { tier: 'app' } }, ops: { id: OPS, labels: { tier: 'platform' } } },
  azure: { subscriptions: { live: { id: SUBSCRIPTION_ID, labels: { env: 'prod' } }, test: { id: guid(9) } } },
};

/** What the guardrails find, as "check: message" without the `guardrail-` prefix. */
export const verdicts = (manifests, guardrails, existing?) =>
  findingsOf(manifests.flat(), { ...INVENTORY, guardrails }, existing)
    .filter(({ check, effect }) => effect === 'forbidden' || check === 'check-crashed')
    .map(({ check, message }) => `${check.replace('guardrail-', '')}: ${message}`);

export const kindsOf = (found) => found.map((verdict) => verdict.split(':')[0]);

/** A project template with these rules, bound to the team in project shop. */
export const inShop = (...rules) => [template('own', { rules }), projectBinding('shop', { roleTemplateName: 'own' })];

/** A cluster template with these rules, bound to the team. */
export const inCluster = (cluster, ...rules) => [
  template('wide', { context: 'cluster', rules }),
  clusterBinding('wide', { roleTemplateName: 'wide', clusterName: cluster, metadata: { namespace: cluster } }),
];
