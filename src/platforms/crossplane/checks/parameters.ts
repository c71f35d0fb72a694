import type { Check, Report } from '../../../model/findings/check';
import { JsonObject, segmentsOf } from '../../../model/support/json';
import { isUnknown } from '../../../model/objects/manifest';
import { isDnsLabel, MAX_LABEL_LENGTH } from '../../../model/objects/names';
import { didYouMean, quote } from '../../../model/support/text';
import { checkAnnotations, checkLabels } from '../../common/metadata-checks';
import { GLOBAL_BINDING } from '../../rancher/kinds';
import { adoptedIdOf } from '../identity';
import { INIT_PROVIDER, isZero, mergeSurprises, parameterField } from '../parameters';
import { forEachResource, permits } from '../resource';

/** All that the Terraform provider takes. It compares them without regard to case. */
const PROVIDER_VERBS = [
  ...['*', 'get', 'list', 'watch', 'create', 'update', 'patch', 'delete', 'deletecollection'],
  ...['bind', 'escalate', 'impersonate', 'manage-namespaces', 'own', 'updatepsa', 'use', 'view'],
];

/** As `forEachResource`, for the resources whose parameters reach Rancher. Fields point into the merged parameters. */
const forEachWritten: typeof forEachResource = (visit) =>
  forEachResource((resource, report, estate) => {
    if (resource.writes)
      visit(resource, (field, text) => report(parameterField(resource.manifest, field), text), estate);
  });

/** Checks on what the Terraform provider and Rancher's /v3 API demand beyond the native rules. */
export const PARAMETER_CHECKS: readonly Check[] = [
  {
    id: 'crossplane-unsupported-verb',
    effect: 'refused',
    summary: 'A verb is not among the 17 that the provider takes.',
    remedy: 'Put the rule in a native role template, and inherit that.',
    run: forEachWritten(({ parameters }, report) => {
      for (const list of ['rules', 'externalRules'] as const) {
        parameters[list]?.forEach(({ verbs }, index) => {
          verbs?.forEach((verb, position) => {
            if (PROVIDER_VERBS.includes(verb.toLowerCase())) return;
            const otherwise = `it takes only ${PROVIDER_VERBS.join(', ')}, so put this rule in a native role`;
            const message = `the provider refuses the verb ${quote(verb)}${didYouMean(verb, PROVIDER_VERBS, otherwise)}`;
            report(`/${list}/${index}/verbs/${position}`, message);
          });
        });
      }
    }),
  },
  {
    id: 'crossplane-invalid-context',
    effect: 'refused',
    summary: '`context` is not exactly `cluster` or `project`.',
    remedy: 'Use one of the two. To keep a template from being bound, lock it.',
    run: forEachWritten(({ parameters: { context } }, report) => {
      if (context === undefined || context === 'cluster' || context === 'project') return;
      report('/context', `the provider refuses the context ${quote(context)}; use 'cluster' or 'project'`);
    }),
  },
  {
    id: 'crossplane-external-without-rules',
    effect: 'refused',
    summary: 'A new external template has no `externalRules`, and no ClusterRole can await its random ID.',
    remedy: 'Make it a native template, whose name is its ID.',
    run: forEachWritten((resource, report, estate) => {
      const { manifest, parameters } = resource;
      if (!parameters.external || !isZero(parameters.externalRules) || adoptedIdOf(estate, resource)) return;
      if (isUnknown(manifest, `${INIT_PROVIDER}/externalRules`) || manifest.shapeProblems.length > 0) return;
      const why = 'Rancher would look for a ClusterRole named after the random ID that it picks';
      report('/externalRules', `a new external template needs externalRules, as ${why}; add them, or make it native`);
    }),
  },
  {
    id: 'crossplane-new-external-template',
    effect: 'advice',
    summary: 'A new external template grants nothing until a ClusterRole is named after its random ID.',
    remedy:
      "Make it a native template, or create the ClusterRole once the ID is known. The provider's token needs `escalate`.",
    run: forEachWritten((resource, report, estate) => {
      const { external, externalRules } = resource.parameters;
      if (!external || isZero(externalRules) || adoptedIdOf(estate, resource)) return;
      const advice = "create that ClusterRole in each cluster afterwards, and give the provider's token 'escalate'";
      report('/external', `it grants nothing until a ClusterRole has the random ID that Rancher picks; ${advice}`);
    }),
  },
  {
    id: 'crossplane-invalid-binding-name',
    effect: 'refused',
    summary: "A binding's `forProvider.name`, which names the object in Rancher, is not a DNS label.",
    remedy: `Use at most ${MAX_LABEL_LENGTH} lower-case letters, digits and hyphens.`,
    run: forEachWritten(({ isRole, native, parameters: { name } }, report) => {
      if (isRole || name === undefined || isDnsLabel(name) || (name === '' && native === GLOBAL_BINDING)) return;
      const form = `use at most ${MAX_LABEL_LENGTH} lower-case letters, digits and '-', starting and ending with a letter or digit`;
      report('/name', `${quote(name)} cannot name a binding in Rancher; ${form}`);
    }),
  },
  {
    // rancher/rancher 2.15: Create in pkg/api/norman/customization/authn/rtb_store.go, and GetPrincipal in
    // pkg/auth/providers/providers.go. Observed with a local user's token.
    id: 'crossplane-directory-user',
    effect: 'advice',
    severity: 'warning',
    summary:
      "A new binding names a user of an identity provider. Rancher refuses it unless the provider's token comes from a login with that identity provider.",
    remedy: 'Bind a group, or the Rancher user name. If the token is of such a login, acknowledge the finding.',
    onCreateOnly: true,
    run: forEachWritten((resource, report, estate) => {
      const { userPrincipalId = '' } = resource.parameters;
      const provider = /^(\w+)_user:\/\//.exec(userPrincipalId)?.[1];
      if (!provider || !permits(resource, 'Create') || resource.observed || adoptedIdOf(estate, resource)) return;
      const outcome = `Rancher looks ${quote(userPrincipalId)} up with the token's own login, so a local user's token gets an error 500`;
      report(
        '/userPrincipalId',
        `${outcome}; bind a group or the Rancher user name, or use a token of a ${provider} login`,
      );
    }),
  },
  {
    id: 'crossplane-invalid-metadata',
    effect: 'refused',
    summary: 'A label or annotation for the object in Rancher breaks the rules of Kubernetes.',
    remedy: 'Correct it. Free text belongs in an annotation, not in a label.',
    run: forEachWritten(({ manifest, parameters }, here) => {
      const report: Report = (_, field, message) => here(field, message);
      checkLabels(manifest, '/labels', parameters.labels, report);
      checkAnnotations(manifest, '/annotations', parameters.annotations, report);
    }),
  },
  {
    id: 'crossplane-init-provider-conflict',
    effect: 'ineffective',
    summary: 'A list entry of `initProvider` is lost, or its value replaces an explicit `false` or empty text.',
    remedy: 'Set each field in `forProvider` or in `initProvider`, not in both.',
    run: forEachResource(({ manifest, writes }, report) => {
      const { forProvider, initProvider } = manifest.body.spec ?? {};
      if (!writes || !forProvider || !initProvider) return;
      for (const { field, overrides } of mergeSurprises(forProvider as JsonObject, initProvider as JsonObject)) {
        const [key] = segmentsOf(field);
        const effect =
          overrides === undefined
            ? `this entry is lost, as initProvider appends nothing to the ${key} of forProvider`
            : `this value replaces the explicit ${JSON.stringify(overrides)} of forProvider`;
        report(INIT_PROVIDER + field, `${effect}; set ${key} in one of them only`);
      }
    }),
  },
];
