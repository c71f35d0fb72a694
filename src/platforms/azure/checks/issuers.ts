import type { Check } from '../../../model/findings/check';
import { hasPlaceholder, quote } from '../../../model/support/text';
import { credentialsOf } from '../objects/federation';

const DISCOVERY_PATH = /\/\.well-known\/openid-configuration\/?$/;

/** Issuers whose tokens name them with a final slash: AKS in each cloud, and Entra's first version. */
const WITH_SLASH = /(^|\.)(oic|oidc)\.(prod-)?aks\.azure\.(com|us|cn)$|^sts\.windows\.net$/;
/** GitHub, GitLab, Azure DevOps, HCP Terraform, Google, GKE and EKS. */
const WITHOUT_SLASH = new RegExp(
  [
    /^token\.actions\.githubusercontent\.com$/,
    /^gitlab\.com$/,
    /^vstoken\.dev\.azure\.com$/,
    /^app\.terraform\.io$/,
    /^accounts\.google\.com$/,
    /^container\.googleapis\.com$/,
    /^oidc\.eks\.[\w-]+\.amazonaws\.com$/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

const IN_CLUSTER_NAME = /^(kubernetes(\.default)?|localhost)$|\.(svc|local)$/;
const PRIVATE_ADDRESS = /^(10\.\d+|127\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$/;
/** An AKS cluster names its API server as the issuer until its OIDC issuer is switched on. */
const AKS_API_SERVER = /\.azmk8s\.io$/;

/** Why no token will be accepted from an issuer, with what to do. Entra compares it exactly, and fetches its keys. */
function faultIn(issuer: string): string | undefined {
  const [, scheme, host = ''] = /^([a-z]+):\/\/([^/:]+)/.exec(issuer.toLowerCase()) ?? [];
  if ([IN_CLUSTER_NAME, PRIVATE_ADDRESS, AKS_API_SERVER].some((pattern) => pattern.test(host)))
    return "is an address of the cluster itself, from which Entra cannot fetch keys; give the cluster's public OIDC issuer";
  if (scheme === 'http') return 'does not use HTTPS, which Entra demands; write https://';
  if (issuer !== issuer.trim()) return 'has white space around it, so it matches no token; remove that';
  // The end of the URL is not known yet.
  if (hasPlaceholder(issuer) && /\}\/?$/.test(issuer)) return undefined;

  const base = issuer.replace(DISCOVERY_PATH, '');
  const bare = base.replace(/\/+$/, '');
  let meant = base;
  if (WITH_SLASH.test(host)) meant = `${bare}/`;
  if (WITHOUT_SLASH.test(host)) meant = bare;
  if (meant === issuer) return undefined;
  const part = base === issuer ? 'the final slash' : "the discovery document's path";
  return `differs from the issuer in the tokens by ${part}, so none matches; write ${quote(meant)}`;
}

export const ISSUER_CHECK: Check = {
  id: 'azure-federation-issuer',
  effect: 'ineffective',
  summary: "A credential's issuer has the wrong final slash, or is an address that Entra cannot reach.",
  remedy:
    'Copy the public issuer exactly. For AKS, it is `oidcIssuerProfile.issuerUrl` in the output of `az aks show`.',
  run(estate, report) {
    for (const { manifest, issuer } of credentialsOf(estate)) {
      const fault = issuer && faultIn(issuer.value);
      if (fault) report(manifest, issuer.field, `the issuer ${quote(issuer.value)} ${fault}`);
    }
  },
};
