import { Chart } from 'cdk8s';
import type { IConstruct } from 'constructs';
import { loadSettings, readConfig } from '../input/read-config';
import type { RbacConfig } from '../model/config/config';
import type { Guardrails } from '../model/config/guardrails';
import type { EffectiveRules } from '../model/rules/effective-rules';
import { openEstate } from '../platforms/open-estate';
import { GUARDRAIL_TYPES } from '../synth/added-guardrails';
import { effectiveRulesIn } from './effective-rules';
import type { Settings } from '../model/objects/estate';
import type { Finding } from '../model/findings/finding';
import { AccessAnswer, canI } from '../review/can-i';
import { Holders, whoCan } from '../review/who-can';
import { CallSite } from '../synth/call-site';
import { Synthesis } from '../synth/synthesis';
import type { AccessQuestion, AccessRequest, ExclusiveAccess, IClusterRef } from './access-request';
import { requireText } from './arguments';
import { acceptProps } from './props';
import { addCustomCheck, ICheck } from './custom-check';
import { Asked } from './questions/asked';
import { assertCan, assertCannot, assertOnly } from './questions/assertions';
import { clusterNameOf, namedExclusiveAccess, namedQuestion, namedRequest, NamedRequest } from './questions/by-name';

/**
 * Configures the validation of an app, and answers questions about it.
 *
 * @example
 * project.grant(bundles.StandardRoles.viewer(chart), team);
 * Rbac.of(chart).assertCannot({ principal: team, verb: Verb.GET, resource: Resource.SECRETS, project });
 */
export class Rbac {
  /** The validation of the app that holds `scope`. This switches it on, even if no construct of ours is used. */
  static of(scope: IConstruct): Rbac {
    return new Rbac(scope, Synthesis.of(scope));
  }

  private readonly synthesis: Synthesis;

  private constructor(
    private readonly scope: IConstruct,
    synthesis: Synthesis,
  ) {
    this.synthesis = synthesis;
  }

  /** Everything that the checks find in the app as it stands, errors first. Reading it prints and throws nothing. */
  get findings(): Finding[] {
    return this.synthesis.findings();
  }

  /** Uses a config file for the whole app, as the CLI does. Call it before you create constructs. */
  loadConfig(file: string): void {
    this.use(readConfig(file));
  }

  /** Uses a config given in code, which the CLI cannot see. Paths in it are relative to the working folder. */
  configure(config: RbacConfig): void {
    const site = new CallSite();
    this.use(loadSettings({ json: { ...config }, locate: () => site.position }, '.'));
  }

  /**
   * Accepts the warnings and notes of one check on the object of this scope. Errors cannot be acknowledged.
   *
   * On a bundle or a chart, it covers every object in it, including those that you add later.
   * @param check The id that ends the finding's message.
   * @param reason Why it is acceptable. It is emitted as an annotation.
   */
  acknowledge(check: string, reason: string): void {
    this.synthesis.placement.acknowledge(
      this.scope,
      requireText('a check id', check),
      requireText('the reason', reason),
    );
  }

  /**
   * Says which cluster the chart of this scope is applied to. Without it, that is Rancher's `local` cluster.
   * @param cluster A cluster, its ID, or a name from the config.
   */
  deployTo(cluster: string | IClusterRef): void {
    this.synthesis.placement.deployTo(Chart.of(this.scope), clusterNameOf(cluster));
  }

  /**
   * Adds `forbid`, `require` and `boundary` guardrails to those of the config. They hold in the whole app.
   *
   * One that is added again counts once. Two that differ under one name both hold. The CLI cannot see them.
   */
  addGuardrails(guardrails: Guardrails): void {
    const { position } = new CallSite();
    const checked = loadSettings({ json: { guardrails }, locate: () => position }, '.').config.guardrails ?? {};
    if (checked.applier ?? checked.crossplaneApplier)
      throw new Error('an app has one applier, so a construct cannot add it; set it in the config');
    for (const type of GUARDRAIL_TYPES) {
      for (const [name, content] of Object.entries(checked[type] ?? {}))
        this.synthesis.addGuardrail({ type, name, content, owner: this.scope.node.path, position });
    }
  }

  /**
   * Runs a check of your own on every manifest of the app. The CLI cannot see it.
   *
   * A check that is added again reports each problem once, so a bundle can add it in its constructor.
   */
  addCheck(check: ICheck): void {
    addCustomCheck(this.synthesis.checks, check);
  }

  /**
   * What a role of the app grants, inherited rules included, whether it is native or a Crossplane resource.
   * @param manifest An object's JSON, as a check is given it.
   * @returns Nothing unless it is a RoleTemplate, a GlobalRole, a Role or a ClusterRole.
   */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- jsii's type for JSON
  effectiveRulesOf(manifest: any): EffectiveRules | undefined {
    return effectiveRulesIn(this.synthesis.estate(openEstate), manifest);
  }

  /**
   * Whether a user or group may make a request, as the app stands. It answers as `cdk8s-rbac can-i` does.
   *
   * It throws in place of a no where a name is misspelt. Questions share one analysis until the app changes.
   */
  canI(question: AccessQuestion): AccessAnswer {
    const named = namedQuestion(acceptProps('AccessQuestion', question));
    const asked = this.ask(named);
    const answer = canI(asked.posed.access, asked.identityOf(named), asked.posed.asked);
    if (answer.answer === 'no') asked.refuseUnknownNames([named.principal, ...(named.groups ?? [])], false);
    return answer;
  }

  /** Everyone who may make a request, as the app stands. It answers as `cdk8s-rbac who-can` does. */
  whoCan(request: AccessRequest): Holders {
    // A question is a request too.
    const isQuestion = typeof request === 'object' && request !== null && 'principal' in request;
    const asked = this.ask(namedRequest(acceptProps(isQuestion ? 'AccessQuestion' : 'AccessRequest', request)));
    asked.refuseUnknownNames([], false);
    return whoCan(asked.posed.access, asked.posed.asked, asked.posed.isPlaceNamed);
  }

  /** Throws unless the principal certainly may make the request throughout the place. The error gives the nearest miss. */
  assertCan(question: AccessQuestion): void {
    const named = namedQuestion(acceptProps('AccessQuestion', question, { isAssertion: true }));
    this.synthesis.runAssertion(() => assertCan(this.ask(named), named));
  }

  /**
   * Throws if the principal may make the request in any part of the place, or on any one object. The error gives the path.
   *
   * It also throws if the answer is unknown, if the app does not know the principal, or if a name looks misspelt.
   */
  assertCannot(question: AccessQuestion): void {
    const named = namedQuestion(acceptProps('AccessQuestion', question, { isAssertion: true }));
    this.synthesis.runAssertion(() => assertCannot(this.ask(named), named));
  }

  /**
   * Throws unless exactly these principals may make the request in some part of the place. Unknown access fails too.
   *
   * The stock bindings of Kubernetes and Rancher do not count.
   */
  assertOnly(access: ExclusiveAccess): void {
    const named = namedExclusiveAccess(acceptProps('ExclusiveAccess', access, { isAssertion: true }));
    this.synthesis.runAssertion(() => assertOnly(this.ask(named), named));
  }

  private ask(request: NamedRequest): Asked {
    return new Asked(this.synthesis.estateForQuestions(), request);
  }

  private use(settings: Settings): void {
    if (this.synthesis.hasConfig) throw new Error('the app already has a config; give it only one');
    this.synthesis.settings = settings;
  }
}
