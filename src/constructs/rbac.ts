import { ApiObject, Chart } from 'cdk8s';
import type { IConstruct } from 'constructs';
import { loadSettings, readConfig } from '../input/read-config';
import { Annotation } from '../model/annotations';
import type { RbacConfig } from '../model/config';
import { NO_SETTINGS, Settings } from '../model/estate';
import type { Finding } from '../model/finding';
import { AccessAnswer, canI } from '../review/can-i';
import { Holders, whoCan } from '../review/who-can';
import { CallSite } from '../synth/call-site';
import { Synthesis } from '../synth/synthesis';
import { AccessQuestion, AccessRequest, identityFrom, questionFrom } from './access-request';
import { requireText } from './arguments';
import { acceptProps } from './props';
import { customCheck, ICheck } from './custom-check';

/** Configures the validation of an app, and answers questions about it. */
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
   * @param check The id that ends the finding's message.
   * @param reason Why it is acceptable. It is emitted as an annotation.
   */
  acknowledge(check: string, reason: string): void {
    const key = Annotation.ACKNOWLEDGE + requireText('a check id', check);
    ApiObject.of(this.scope).metadata.addAnnotation(key, requireText('the reason', reason));
  }

  /**
   * Says which cluster the chart of this scope is applied to. Without it, that is Rancher's `local` cluster.
   * @param cluster A cluster ID, or a name from the config.
   */
  deployTo(cluster: string): void {
    this.synthesis.destinations.set(Chart.of(this.scope), requireText('a cluster', cluster));
  }

  /** Runs a check of your own on every manifest of the app. The CLI cannot see it. */
  addCheck(check: ICheck): void {
    this.synthesis.checks.push(customCheck(check, this.synthesis.checks));
  }

  /** Whether a user or group may make a request, as the app stands. It answers as `cdk8s-rbac can-i` does. */
  canI(question: AccessQuestion): AccessAnswer {
    question = acceptProps('AccessQuestion', question);
    const { access, asked } = questionFrom(this.synthesis.estate(), question);
    return canI(access, identityFrom(access, question), asked);
  }

  /** Everyone who may make a request, as the app stands. It answers as `cdk8s-rbac who-can` does. */
  whoCan(request: AccessRequest): Holders {
    request = acceptProps('AccessRequest', request);
    const { access, asked, isPlaceNamed } = questionFrom(this.synthesis.estate(), request);
    return whoCan(access, asked, isPlaceNamed);
  }

  private use(settings: Settings): void {
    if (this.synthesis.settings !== NO_SETTINGS) throw new Error('the app already has a config; give it only one');
    this.synthesis.settings = settings;
  }
}
