import { Chart } from 'cdk8s';
import { Construct } from 'constructs';
import { Annotation, LOCAL_CLUSTER } from '../model/objects/annotations';
import { clusterId } from '../model/objects/estate';
import { own } from '../model/support/json';
import { formatPosition } from '../model/objects/manifest';
import { CONFLICTING_GRANT } from '../review/checks';
import { Synthesis } from '../synth/synthesis';
import { isInTree } from '../synth/tree';
import { AccessObject, AccessObjectProps, Emission, NEVER_REVISED } from './access-object';

/** The props that every binding and assignment takes. */
export interface GrantProps extends AccessObjectProps {
  /**
   * Why the access is needed. Reports show it.
   * @default - none
   */
  readonly reason?: string;

  /**
   * The last day of the grant, as `YYYY-MM-DD` in UTC, or its last moment, as `YYYY-MM-DDThh:mmZ`.
   *
   * After it, synthesis and `check` fail. Access itself ends only when the grant is removed and that change syncs.
   * @default - it does not expire
   */
  readonly expires?: string;
}

/** What makes two grants the same, and what must then agree. */
export interface GrantIdentity {
  /** Principal, role and target, as emitted. */
  readonly content: readonly string[];
  /** Settings by the word that an error uses for them. */
  readonly settings?: Readonly<Record<string, unknown>>;
  /** Whether charts for different clusters make different grants with the same content. */
  readonly isPerDestination?: boolean;
}

interface FirstGrant {
  readonly owner: Grant;
  readonly settings: Record<string, unknown>;
  readonly reasons: Set<string>;
}

/** A binding or an assignment. Identical grants in one chart share one object. */
export abstract class Grant extends AccessObject {
  protected constructor(scope: Construct, id: string) {
    super(scope, id);
  }

  /** @internal */
  protected _emitOnce(identity: GrantIdentity, props: GrantProps, emission: Emission): void {
    const content = JSON.stringify(identity.content);
    const key = `grant ${content} ${identity.isPerDestination ? Chart.of(this).node.path : ''}`;
    const settings = {
      name: emission.name,
      namespace: emission.namespace,
      expiry: props.expires,
      ...identity.settings,
      ...metadataOf(emission),
    };
    const first = Synthesis.of(this).shared<FirstGrant>(key, () => ({ owner: this, settings, reasons: new Set() }));
    if (first.owner !== this) {
      this.join(first, settings, emission);
    } else {
      this._emit({ revision: NEVER_REVISED, ...emission });
      if (identity.isPerDestination) this.refuseRepeatInDestination(content);
      if (props.expires !== undefined) this.metadata.addAnnotation(Annotation.EXPIRES, props.expires);
    }
    if (props.reason) {
      // Sorted, so that the order of the constructs does not show in the output.
      this.metadata.addAnnotation(Annotation.REASON, [...first.reasons.add(props.reason)].sort().join('; '));
    }
  }

  /** A chart's destination can be set after its constructs are made, so it is compared only at synthesis. */
  private refuseRepeatInDestination(content: string): void {
    const synthesis = Synthesis.of(this);
    const { grants } = synthesis.shared(`grants ${content}`, () => ({
      owner: synthesis.validator,
      grants: [] as Grant[],
    }));
    const earlier = grants.slice();
    grants.push(this);
    if (earlier.length === 0) return;
    const destinationOf = (grant: Grant): string =>
      clusterId(synthesis.settings.config, synthesis.placement.destinationOf(Chart.of(grant)) ?? LOCAL_CLUSTER);
    this._refuseLater(CONFLICTING_GRANT, () => {
      const other = earlier.find((grant) => isInTree(grant) && destinationOf(grant) === destinationOf(this));
      return other && inAnotherChart(other);
    });
  }

  private join({ owner, settings: agreed }: FirstGrant, settings: Record<string, unknown>, emission: Emission): void {
    this._share(owner);
    const differing = Object.keys(settings).find(
      (word) => Object.hasOwn(agreed, word) && JSON.stringify(own(agreed, word)) !== JSON.stringify(settings[word]),
    );
    if (Chart.of(this) !== Chart.of(owner)) {
      this._refuse(CONFLICTING_GRANT, inAnotherChart(owner));
    } else if (differing) {
      this._refuse(
        CONFLICTING_GRANT,
        `${placeOf(owner)} makes the same grant with another ${differing}; make them agree, or keep one`,
      );
    }
    Object.assign(agreed, { ...settings, ...agreed });
    for (const [key, value] of Object.entries(emission.labels ?? {})) this.metadata.addLabel(key, value);
    for (const [key, value] of Object.entries(emission.annotations ?? {})) this.metadata.addAnnotation(key, value);
  }
}

function placeOf(grant: Grant): string {
  return `${grant.node.path} (${formatPosition(grant._site.position) || 'another construct'})`;
}

function inAnotherChart(other: Grant): string {
  return `${placeOf(other)} makes the same grant in another chart, and charts are pruned separately; keep one`;
}

/** Labels and annotations of identical grants add up, and must agree only where both have the key. */
function metadataOf({ labels = {}, annotations = {} }: Emission): Record<string, string> {
  return Object.fromEntries([
    ...Object.entries(labels).map(([key, value]) => [`label ${key}`, value]),
    ...Object.entries(annotations).map(([key, value]) => [`annotation ${key}`, value]),
  ]);
}
