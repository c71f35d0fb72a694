import type { Check } from '../../../model/findings/check';
import { unique } from '../../../model/support/collections';
import { isUnknown } from '../../../model/objects/manifest';
import { isDnsSubdomain } from '../../../model/objects/names';
import { didYouMean, hasPlaceholder, listed, quote } from '../../../model/support/text';
import { GLOBAL_BINDING } from '../../rancher/kinds';
import { EXTERNAL_NAME } from '../kinds';
import { FOR_PROVIDER } from '../parameters';
import { forEachResource, ManagedResource, permits } from '../resource';

const POLICIES = '/spec/managementPolicies';
const CONFIG_KINDS = ['ClusterProviderConfig', 'ProviderConfig'];

function hasKnownPolicies({ manifest, policies }: ManagedResource): boolean {
  return !isUnknown(manifest, POLICIES) && !policies.some((_, index) => isUnknown(manifest, `${POLICIES}/${index}`));
}

/** What to change in a set that is not among the 15 that crossplane-runtime supports. */
function policyFault(policies: readonly string[]): string | undefined {
  const has = (policy: string): boolean => policies.includes(policy);
  if (policies.length === 0) return undefined;
  if (has('*')) return policies.length > 1 ? "give '*' alone" : undefined;
  if (!has('Observe')) return 'add Observe';
  return has('Delete') && !has('Create') && policies.length > 2 ? 'add Create, or remove Delete' : undefined;
}

/** Checks on the parts of a managed resource that are Crossplane's own. */
export const SPEC_CHECKS: readonly Check[] = [
  {
    id: 'crossplane-name-required',
    effect: 'refused',
    summary: 'A managed resource that may create or update has no `name` in `forProvider` or `initProvider`.',
    remedy: 'Add it. For a role it is the display name, and for a binding the name of the object in Rancher.',
    run: forEachResource((resource, report) => {
      const { manifest, native, parameters } = resource;
      if (native === GLOBAL_BINDING || parameters.name !== undefined || !hasKnownPolicies(resource)) return;
      if (isUnknown(manifest, '/spec/initProvider/name')) return;
      if (!permits(resource, 'Create') && !permits(resource, 'Update')) return;
      const meaning = resource.isRole ? "the name that Rancher's UI shows" : 'the name of the binding in Rancher';
      report(`${FOR_PROVIDER}/name`, `spec.forProvider.name is required; add it, as ${meaning}`);
    }),
  },
  {
    id: 'crossplane-wrong-provider-config-kind',
    effect: 'refused',
    summary: '`providerConfigRef.kind` is neither `ProviderConfig` nor `ClusterProviderConfig`.',
    remedy: 'Use one of the two.',
    run: forEachResource(({ manifest, isNamespaced }, report) => {
      const kind = manifest.body.spec?.providerConfigRef?.kind;
      if (!isNamespaced || kind === undefined || CONFIG_KINDS.includes(kind)) return;
      const advice = didYouMean(kind, CONFIG_KINDS, `use ${listed(CONFIG_KINDS, 'or')}`);
      report('/spec/providerConfigRef/kind', `${quote(kind)} is not a kind of provider config${advice}`);
    }),
  },
  {
    id: 'crossplane-unsupported-policies',
    effect: 'refused',
    summary: '`managementPolicies` is a set that Crossplane does not support.',
    remedy: "Use `'*'` alone, or a set with `Observe`. Without `Create`, `Delete` goes with `Observe` only.",
    run: forEachResource((resource, report) => {
      const policies = unique(resource.policies);
      const fault = hasKnownPolicies(resource) && policyFault(policies);
      if (fault) report(POLICIES, `Crossplane does not support the policies [${policies.join(', ')}]; ${fault}`);
    }),
  },
  {
    id: 'crossplane-nothing-to-observe',
    effect: 'refused',
    summary: 'A managed resource may not create its object, and has no external name by which to find one.',
    remedy: `Set the annotation \`${EXTERNAL_NAME}\` to the ID in Rancher, or allow \`Create\`.`,
    run: forEachResource((resource, report) => {
      if (resource.isPaused || resource.claimedId || permits(resource, 'Create') || !hasKnownPolicies(resource)) return;
      const advice = `set ${EXTERNAL_NAME} to its ID in Rancher, or allow Create`;
      report('/metadata/annotations', `it may not create a ${resource.native.kind} and names none to adopt; ${advice}`);
    }),
  },
  {
    id: 'crossplane-invalid-name',
    effect: 'refused',
    summary: 'The name of a managed resource has a dot or starts with a digit, which Terraform refuses in a label.',
    remedy: 'Start it with a letter, and use hyphens for dots.',
    run: forEachResource(({ manifest: { name }, isPaused }, report) => {
      if (isPaused || hasPlaceholder(name) || !isDnsSubdomain(name) || !/^\d|\./.test(name)) return;
      const fault = name.includes('.')
        ? "cannot hold a dot; use '-'"
        : 'cannot start with a digit; start with a letter';
      report('/metadata/name', `${quote(name)} becomes a Terraform resource label, which ${fault}`);
    }),
  },
  {
    id: 'crossplane-empty-connection-secret',
    effect: 'ineffective',
    summary: '`writeConnectionSecretToRef` is set, but roles and bindings have no connection details.',
    remedy: 'Remove it. The ID is in `status.atProvider.id`.',
    run: forEachResource(({ manifest }, report) => {
      if (!manifest.body.spec?.writeConnectionSecretToRef) return;
      const message = `a ${manifest.kind} has no connection details, so the Secret stays empty; read the ID from status.atProvider.id`;
      report('/spec/writeConnectionSecretToRef', message);
    }),
  },
];
