import { Check, forEach } from '../../../model/findings/check';
import { own, pointer, valueAt } from '../../../model/support/json';
import { annotationOf } from '../../../model/objects/manifest';
import { isGuid } from '../../../model/objects/names';
import { closest, didYouMean, listed, quote } from '../../../model/support/text';
import { AZURE_KINDS, ROLE_ASSIGNMENT } from '../kinds';
import { AsoAnnotation, RECONCILE_POLICIES } from '../objects/operator';
import {
  API_VERSIONS,
  describeSpan,
  FIELD_RELEASES,
  hasDevicePrincipals,
  isWithinSpan,
  releaseFor,
  servedVersions,
} from '../objects/releases';
import { CHECKED_ASO_KINDS } from '../resource-kinds';

const annotationField = (key: string): string => pointer('metadata', 'annotations', key);
const ANNOTATIONS: readonly string[] = Object.values(AsoAnnotation);

export const OPERATOR_CHECKS: readonly Check[] = [
  {
    id: 'azure-version-not-served',
    effect: 'refused',
    summary: 'The target ASO release does not serve this apiVersion.',
    remedy: 'Use a version that it serves, or correct `asoVersion` in the config.',
    run: forEach(CHECKED_ASO_KINDS, (manifest, report, { config }) => {
      const { group, kind, version } = manifest;
      const [release, span] = [releaseFor(config, manifest), own(API_VERSIONS[kind], version)];
      if (!span || isWithinSpan(release, span)) return;
      const [served] = servedVersions(config, kind);
      const advice = served ? `use '${group}/${served}'` : 'upgrade ASO';
      report(
        '/apiVersion',
        `${kind} ${version} is served by ${describeSpan(span)}, and the target is ${release}; ${advice}`,
      );
    }),
  },
  {
    id: 'azure-field-not-served',
    effect: 'refused',
    summary: 'The target ASO release or API version lacks a field or a value.',
    remedy: 'Remove it, or set `asoVersion` in the config to the release that you run.',
    judgesUnknownFields: true,
    run: forEach(AZURE_KINDS, (manifest, report, { config }) => {
      const { body, version } = manifest;
      const release = releaseFor(config, manifest);
      const target = config.asoVersion
        ? `the target is ${release}`
        : `the newest release that serves ${version} is ${release}`;
      let reported = '-';
      for (const [field, span] of Object.entries(FIELD_RELEASES)) {
        if (isWithinSpan(release, span) || valueAt(body, field) === undefined || field.startsWith(reported)) continue;
        const name = (reported = field).slice(1).replaceAll('/', '.');
        report(
          field,
          `${name} exists in ${describeSpan(span)}, and ${target}; remove it, or target a release that has it`,
        );
      }
      if (valueAt(body, '/spec/principalType') === 'Device' && !hasDevicePrincipals(version)) {
        report('/spec/principalType', `${version} has no principal type 'Device'; use v1api20220401, from ASO 2.4.0`);
      }
      const roleField = '/spec/roleDefinitionReference/armId';
      if (/^\/providers\//i.test(String(valueAt(body, roleField))) && isWithinSpan(release, { to: '2.0.0-beta.0' })) {
        report(roleField, `ASO ${release} admits only IDs in a subscription; put '/subscriptions/ID' before it`);
      }
    }),
  },
  {
    id: 'azure-invalid-azure-name',
    effect: 'refused',
    summary: 'The name in Azure is not a GUID. Azure refuses the deletion too, so the object sticks on its finalizer.',
    remedy: 'Set `azureName` to a GUID.',
    run: forEach(AZURE_KINDS, (manifest, report, { config }) => {
      const { azureName } = manifest.body.spec ?? {};
      if (azureName && !isGuid(azureName)) {
        report(
          '/spec/azureName',
          `azureName is ${quote(azureName)}, but Azure demands a GUID; give one, or leave it out`,
        );
      } else if (!azureName && !isGuid(manifest.name) && isWithinSpan(releaseFor(config, manifest), { to: '2.1.0' })) {
        const fault = `before 2.2.0, ASO sends ${quote(manifest.name)} to Azure, which demands a GUID`;
        report('/metadata/name', `${fault}; set spec.azureName to one`);
      }
    }),
  },
  {
    id: 'azure-naming-convention-missing',
    effect: 'refused',
    summary:
      'Up to ASO 2.20, an `operatorSpec` with no `namingConvention` crashes the webhook unless `azureName` is set.',
    remedy: 'Set `azureName`, or `namingConvention: stable`.',
    run: forEach(ROLE_ASSIGNMENT, (manifest, report, { config }) => {
      const { operatorSpec, azureName } = manifest.body.spec ?? {};
      if (!operatorSpec || operatorSpec.namingConvention || azureName || manifest.version !== 'v1api20220401') return;
      const release = releaseFor(config, manifest);
      if (!isWithinSpan(release, { from: '2.9.0', to: '2.20.0' })) return;
      const fault = `the webhook of ASO ${release} fails on an operatorSpec without namingConvention`;
      report('/spec/operatorSpec/namingConvention', `${fault}; set it to 'stable', or set azureName`);
    }),
  },
  {
    id: 'azure-naming-convention-ignored',
    effect: 'ineffective',
    summary: 'Up to ASO 2.20, `v1api20200801preview` ignores `namingConvention`.',
    remedy: 'Use `v1api20220401`, or set `azureName`.',
    run: forEach(ROLE_ASSIGNMENT, (manifest, report, { config }) => {
      const { operatorSpec, azureName } = manifest.body.spec ?? {};
      if (operatorSpec?.namingConvention !== 'random' || azureName || manifest.version !== 'v1api20200801preview')
        return;
      const release = releaseFor(config, manifest);
      if (!isWithinSpan(release, { from: '2.9.0', to: '2.20.0' })) return;
      report(
        '/spec/operatorSpec/namingConvention',
        `ASO ${release} ignores 'random' in this API version; use v1api20220401`,
      );
    }),
  },
  {
    id: 'azure-annotation-ignored',
    effect: 'ineffective',
    summary: 'A reconcile policy or an ASO annotation is misspelt, so the default applies.',
    remedy: 'Correct it. The policies are `manage`, `skip` and `detach-on-delete`, in lower case.',
    run: forEach(CHECKED_ASO_KINDS, (manifest, report) => {
      for (const key of Object.keys(manifest.body.metadata?.annotations ?? {})) {
        const meant = ANNOTATIONS.includes(key) ? undefined : closest(key, ANNOTATIONS);
        if (meant)
          report(annotationField(key), `ASO ignores the annotation ${quote(key)}; did you mean ${quote(meant)}?`);
      }
      const policy = annotationOf(manifest, AsoAnnotation.RECONCILE_POLICY);
      if (policy === undefined || RECONCILE_POLICIES.some((each) => each === policy)) return;
      const advice = didYouMean(policy, RECONCILE_POLICIES, `use ${listed(RECONCILE_POLICIES.map(quote), 'or')}`);
      const fault = `ASO ignores the reconcile policy ${quote(policy)}, so deleting the object deletes it in Azure`;
      report(annotationField(AsoAnnotation.RECONCILE_POLICY), fault + advice);
    }),
  },
];
