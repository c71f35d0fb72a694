import type * as provider from '../../../imports/rancher.rancher2.m.contrib.crossplane.io';
import type { Kind } from '../../model/objects/kind';
import { standInFor } from '../../platforms/crossplane/identity';
import { ProviderRule, toProviderRule } from '../../platforms/crossplane/kinds';
import { ANY_MATCH } from '../../platforms/crossplane/links';
import { FOR_PROVIDER } from '../../platforms/crossplane/parameters';
import { unassignedId } from '../../platforms/rancher/role-ids';
import type { Emission } from '../access-object';
import { refuseArgument, requireText } from '../arguments';
import { acceptProps } from '../props';
import type { WrittenRule } from '../rules';
import type { ManagedRoleQuery, ProviderConfigRef } from './crossplane-options';
import { ManagedTarget, notExpressible } from './crossplane-setting';
import type { GlobalRoleProps } from './global-role';
import { definedElsewhere } from './referring';
import type { RoleTemplateProps } from './role-template';

/** How a binding that is a managed resource can look a role up. */
export interface RoleLookup extends ManagedRoleQuery {
  /** The scope of a role in this app. A lookup works only within one scope. */
  readonly isNamespaced?: boolean;
  /** Set where the role has a provider config of its own, and not that of its scope. */
  readonly providerConfigRef?: ProviderConfigRef;
}

export function lookupOf(role: object): RoleLookup | undefined {
  return (role as { _lookup?: RoleLookup })._lookup;
}

/** The ID of a role construct: its name if it is native, else its external name or a stand-in. */
export function idOfRole(name: string, target: ManagedTarget | undefined): string {
  if (!target) return name;
  if (target.options.rancherName !== undefined)
    throw new Error('rancherName is for bindings; give a role a displayName');
  return target.externalName ?? standInFor(target.native.kind, target.isNamespaced, target.namespace, name);
}

export function queriedRole({ kind }: Kind, query: ManagedRoleQuery): { id: string; marks: object } {
  const { name, matchLabels, matchControllerRef, namespace } = acceptProps('ManagedRoleQuery', query);
  if ((name === undefined) === (matchLabels === undefined && matchControllerRef === undefined)) {
    refuseArgument('the query', query, 'either a name or a selector');
  }
  const label = `${kind}/${name === undefined ? ANY_MATCH : requireText('the name', name)}`;
  const marks = definedElsewhere({ _lookup: { name, matchLabels, matchControllerRef, namespace } }, label);
  return { id: unassignedId(`${label} elsewhere`), marks };
}

function providerRules(written: readonly WrittenRule[]): ProviderRule[] {
  return written.map(({ rule }) => toProviderRule(rule));
}

/** Points a function that knows native fields at those of `forProvider`. */
export function belowForProvider(siteOf: NonNullable<Emission['siteOf']>): Emission['siteOf'] {
  return (field) => (field.startsWith(FOR_PROVIDER) ? siteOf(field.slice(FOR_PROVIDER.length)) : undefined);
}

interface Lists {
  readonly rules: readonly WrittenRule[];
  readonly externalRules?: readonly WrittenRule[];
  parents(): string[];
}

export function managedTemplate(target: ManagedTarget, name: string, props: RoleTemplateProps, lists: Lists): Emission {
  const context: string = props.context;
  const isProject = context === 'project';
  const stated = (): provider.RoleTemplateSpecForProvider => ({
    name: props.displayName,
    description: props.description,
    context: isProject ? 'project' : 'cluster',
    rules: providerRules(lists.rules),
    externalRules: providerRules(lists.externalRules ?? []),
    roleTemplateIds: lists.parents(),
    administrative: props.administrative,
    defaultRole: isProject ? props.projectCreatorDefault : props.clusterCreatorDefault,
    external: props.external,
    hidden: props.hidden,
    locked: props.locked,
  });
  const defaults = { name, administrative: false, defaultRole: false, external: false, hidden: false, locked: false };
  const otherDefault = isProject ? 'clusterCreatorDefault' : 'projectCreatorDefault';
  return {
    ...target.emission(name, stated, defaults),
    refusals: notExpressible(
      context === 'none' &&
        'the provider has no Context.NONE; give it the context of the templates that inherit it, and set locked so that it cannot be bound',
      props[otherDefault] &&
        `the provider has one creator default, for the template's own context; remove ${otherDefault}, or change the context`,
    ),
  };
}

export function managedGlobalRole(target: ManagedTarget, name: string, props: GlobalRoleProps, lists: Lists): Emission {
  const stated = (): provider.GlobalRoleSpecForProvider => ({
    name: props.displayName,
    description: props.description,
    rules: providerRules(lists.rules),
    inheritedClusterRoles: lists.parents(),
    newUserDefault: props.newUserDefault,
  });
  const lacking = (
    ['namespacedRules', 'inheritedNamespacedRules', 'fleetResourceRules', 'fleetWorkspaceVerbs'] as const
  )
    .filter((key) => Object.keys(props[key] ?? {}).length > 0)
    .map(
      (key) =>
        `the provider has no field for ${key}; move this role to a native chart, where managed bindings can still name it`,
    );
  return { ...target.emission(name, stated, { name, newUserDefault: false }), refusals: notExpressible(...lacking) };
}
