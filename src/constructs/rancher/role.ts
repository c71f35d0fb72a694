import { Construct } from 'constructs';
import { doubtOf } from '../../model/access/doubt';
import { EffectiveRules, Resolution, toEffectiveRules, unresolved } from '../../model/rules/effective-rules';
import { covers } from '../../model/rules/rule-cover';
import { resolveAnyRancherRole } from '../../platforms/crossplane';
import { RenderedObject } from '../../synth/rendered-object';
import { draftRolesOf, Synthesis } from '../../synth/synthesis';
import { AccessObject, AccessObjectProps } from '../access-object';
import type { IResource } from '../resource';
import { Rules, WrittenRule, writtenRules } from '../rules';
import { Verb } from '../verb';
import type { ManagedResourceOptions } from './crossplane-options';
import type { RoleLookup } from './managed-roles';

/** The props that role templates and global roles share. */
export interface RoleProps extends AccessObjectProps {
  /**
   * The name that Rancher's UI shows.
   * @default - the object's name
   */
  readonly displayName?: string;

  /**
   * What the role is for.
   * @default - none
   */
  readonly description?: string;

  /**
   * The role's own rules. Those of a global role apply across the local cluster, and nowhere else.
   * @default - none yet
   */
  readonly rules?: Rules[];

  /**
   * Settings for its managed resource. They need `Crossplane.enable` on a scope above.
   * @default - those of the scope
   */
  readonly crossplane?: ManagedResourceOptions;
}

/** A role template or a global role. */
export abstract class Role extends AccessObject {
  /** @internal */
  protected readonly _rules: WrittenRule[];
  /**
   * Set when the role is a managed resource.
   * @internal
   */
  _lookup?: RoleLookup;

  protected constructor(scope: Construct, id: string, props: RoleProps) {
    super(scope, id);
    this._rules = writtenRules(props.rules);
  }

  /** What the role grants as the app now stands, inherited rules included, each with its origin. */
  get effectiveRules(): EffectiveRules {
    return toEffectiveRules(this.resolve());
  }

  /** Adds rules to the role's own. */
  addRules(...rules: Rules[]): void {
    for (const rule of writtenRules(rules)) this._rules.push(rule);
  }

  /** Adds a rule that allows these verbs on these resources. */
  allow(verbs: Verb[], ...resources: IResource[]): void {
    this.addRules(Rules.allow(verbs, ...resources));
  }

  /** Allows `get`, `list` and `watch`. */
  allowRead(...resources: IResource[]): void {
    this.addRules(Rules.read(...resources));
  }

  /** Allows `get`, `list`, `watch`, `create`, `update`, `patch` and `delete`. */
  allowReadWrite(...resources: IResource[]): void {
    this.addRules(Rules.readWrite(...resources));
  }

  /**
   * Whether the effective rules allow a verb on all that `resource` stands for, wherever they apply.
   *
   * It throws rather than answer false when part of the role is unknown.
   */
  allows(verb: Verb, resource: IResource): boolean {
    const { rules, unknown } = this.resolve();
    const wanted = Rules.allow([verb], resource).policyRules;
    // Rancher looks for 'own' literally, so '*' does not include it.
    const held = rules
      .map(({ rule }) => rule)
      .filter(({ verbs }) => verb.name !== Verb.OWN.name || verbs?.includes(verb.name));
    if (covers(held, wanted)) return true;
    if (unknown.length === 0) return false;
    throw new Error(
      `cannot tell whether ${this.name} allows ${verb.name} on ${resource.resourceType}: ${unknown.map(({ text }) => text).join('; ')}`,
    );
  }

  private resolve(): Resolution {
    const synthesis = Synthesis.of(this);
    return synthesis.withinPass(() => {
      const estate = draftRolesOf(this);
      const manifest = estate.manifestOf((this.apiObject as RenderedObject).draft());
      const resolution = manifest && resolveAnyRancherRole(estate, manifest);
      return (
        resolution ??
        unresolved(doubtOf('missing-role', this.node.path, `a patch has changed the kind of ${this.node.path}`))
      );
    });
  }
}
