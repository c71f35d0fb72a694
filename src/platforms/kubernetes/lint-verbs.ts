import { own } from '../../model/support/json';
import { ANY, coversValue, Rule } from '../../model/rules/rule';
import { closest, didYouMean, listed, quote } from '../../model/support/text';
import { needsKubernetes } from './lint-names';
import { AUTHENTICATION_GROUP } from './resource-tables';
import { ResourceCatalog, stockGroups } from './resources';
import { faultsIn, RuleFault, Verdict } from './rule-fault';

export const STANDARD_VERBS = ['get', 'list', 'watch', 'create', 'update', 'patch', 'delete', 'deletecollection'];
const HTTP_METHODS = ['get', 'post', 'put', 'patch', 'delete', 'head', 'options'];

/** Other verbs that Kubernetes or Rancher checks, and the resources on which it checks them. */
const SPECIAL_VERBS: Readonly<Record<string, readonly string[]>> = {
  approve: ['signers'],
  attest: ['signers'],
  bind: ['roles', 'clusterroles', 'globalroles'],
  escalate: ['roles', 'clusterroles', 'roletemplates', 'globalroles'],
  fleetaddcluster: ['fleetworkspaces'],
  impersonate: ['users', 'groups', 'serviceaccounts', 'userextras', 'uids'],
  'manage-namespaces': ['projects'],
  'manage-users': ['users'],
  own: ['clusters', 'projects'],
  proxy: ['nodes'],
  sign: ['signers'],
  updatepsa: ['projects'],
  use: ['podsecuritypolicies', 'securitycontextconstraints'],
};

/** Newer verbs that are made of a prefix and a free part. */
const OPEN_VERBS = /^((associated|arbitrary)-node:|unsafe-delete-|request-serviceaccounts-token-)/;

/**
 * The modes of constrained impersonation, and the resources that name their identities: kubernetes/website,
 * reference/access-authn-authz/user-impersonation.md.
 */
const IMPERSONATION_MODES: Readonly<Record<string, readonly string[]>> = {
  'user-info': ['users', 'groups', 'uids', 'userextras'],
  serviceaccount: ['serviceaccounts'],
  'arbitrary-node': ['nodes'],
  'associated-node': ['nodes'],
};
/** The feature gate ConstrainedImpersonation is on by default from here: kubernetes/kubernetes, pkg/features/kube_features.go. */
const CONSTRAINED_IMPERSONATION_SINCE = '1.36';

/** Words that people write as verbs, and the verbs that they mean. */
const MEANT: Readonly<Record<string, string[]>> = {
  read: ['get', 'list', 'watch'],
  view: ['get', 'list', 'watch'],
  describe: ['get'],
  write: ['create', 'update', 'patch'],
  edit: ['update', 'patch'],
  apply: ['create', 'patch'],
  post: ['create'],
  put: ['update'],
  all: [ANY],
};

export function verbFaults(rule: Rule, catalog: ResourceCatalog): RuleFault[] {
  const { verbs = [], apiGroups = [], resources = [] } = rule;
  if (rule.nonResourceURLs?.length) return urlVerbFaults(verbs);

  return faultsIn('verbs', verbs, (verb) => {
    if (verb === ANY || STANDARD_VERBS.includes(verb) || OPEN_VERBS.test(verb)) return undefined;
    if (/^impersonate(-on)?:/.test(verb)) return judgeImpersonation(verb, rule, catalog);
    const lower = verb.toLowerCase().trim();
    if (STANDARD_VERBS.includes(lower) || (lower !== verb && own(SPECIAL_VERBS, lower))) {
      return { message: `verb ${quote(verb)} never matches; use ${quote(lower)}`, meant: { verbs: [lower] } };
    }
    if (/[\s,*]/.test(verb)) return { message: `verb ${quote(verb)} is compared literally; make each a list item` };

    const bases = resources.map((resource) => resource.split('/')[0]);
    const askedOn = own(SPECIAL_VERBS, verb);
    if (verb === 'own' && bases.includes(ANY) && !bases.some((base) => askedOn?.includes(base))) {
      return {
        message: "verb 'own' makes an owner only on a literal 'clusters' or 'projects'; name one",
        isGuess: true,
      };
    }
    if (askedOn && bases.some((base) => base === ANY || askedOn.includes(base))) return undefined;
    // Any operator may invent verbs for its own resources.
    const isGuess = !apiGroups.every(
      (group) =>
        stockGroups().has(group) ||
        (group === 'management.cattle.io' && bases.every((base) => catalog.find(group, base))),
    );
    if (askedOn) {
      return isGuess && verb === 'use'
        ? undefined
        : { message: `verb ${quote(verb)} has no effect here; it is checked only on ${listed(askedOn)}`, isGuess };
    }
    const misspelt = closest(verb, [...STANDARD_VERBS, ...Object.keys(SPECIAL_VERBS)], 2);
    const meantVerbs = own(MEANT, lower) ?? (misspelt ? [misspelt] : undefined);
    const meant = verb === 'exec' ? "'create' on 'pods/exec'" : meantVerbs && listed(meantVerbs.map(quote));
    const advice = meant ? `did you mean ${meant}?` : `the standard verbs are ${listed(STANDARD_VERBS)}`;
    return {
      message: `verb ${quote(verb)} is not known; ${advice}`,
      isGuess,
      isNearMiss: Boolean(meant),
      meant: meantVerbs && { verbs: meantVerbs },
    };
  });
}

/** Judges `impersonate:MODE`, which names an identity, and `impersonate-on:MODE:VERB`, which names an action. */
function judgeImpersonation(verb: string, { apiGroups, resources = [] }: Rule, catalog: ResourceCatalog): Verdict {
  const [prefix, mode, action] = verb.split(':');
  const given = `verb ${quote(verb)}`;
  const identities = own(IMPERSONATION_MODES, mode);
  if (!identities) {
    const modes = Object.keys(IMPERSONATION_MODES);
    return { message: `${given} has an unknown mode${didYouMean(mode, modes, `use ${listed(modes, 'or')}`)}` };
  }
  if (prefix === 'impersonate-on') {
    if (!action || action.includes(ANY)) {
      return { message: `${given} never matches; end it with one verb, as in 'impersonate-on:${mode}:get'` };
    }
  } else {
    const namesIdentity = resources.some((each) => each === ANY || identities.includes(each.split('/')[0]));
    if (action !== undefined) return { message: `${given} never matches; did you mean 'impersonate-on:'?` };
    if (!namesIdentity || !coversValue(apiGroups, AUTHENTICATION_GROUP)) {
      const checkedOn = `${listed(identities)} in ${quote(AUTHENTICATION_GROUP)}`;
      return { message: `${given} has no effect here; it is checked only on ${checkedOn}` };
    }
  }
  if (catalog.hasKubernetes(CONSTRAINED_IMPERSONATION_SINCE)) return undefined;
  return { message: `${given} ${needsKubernetes(CONSTRAINED_IMPERSONATION_SINCE, catalog)}`, isGuess: true };
}

/** 'get, list, watch' on a URL is common and harmless, so only a rule with no working verb is a fault. */
function urlVerbFaults(verbs: readonly string[]): RuleFault[] {
  if (verbs.length === 0 || verbs.some((verb) => verb === ANY || HTTP_METHODS.includes(verb))) return [];
  const message = `${listed(verbs.map(quote))} never matches a URL; use lower-case HTTP methods such as 'get' or 'post'`;
  return [{ field: '/verbs/0', message }];
}
