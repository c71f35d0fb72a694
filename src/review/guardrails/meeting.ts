import { LOCAL_CLUSTER } from '../../model/annotations';
import type { Estate } from '../../model/estate';
import type { Answer, RuleRight } from '../../model/grant';
import { DOWNSTREAM, isClusterWide, Place } from '../../model/place';
import type { Request } from '../../model/rule';
import { exampleRequest, overlap } from '../../model/rule-overlap';
import { LISTS, permittedAction, PLANES } from '../../platforms/azure/actions';
import type { AzureRequest, AzureRight } from '../../platforms/azure/grants';
import type { Scope } from '../../platforms/azure/scopes';
import { inNamespace } from '../../platforms/kubernetes/namespaced';
import { isVague, placesOverlap } from '../../platforms/rancher/places';
import { AZURE, beyondConditions } from '../access/azure-domain';
import { mostReal } from '../access/kubernetes-domain';

/** A request that a held right and a forbidden one both allow. */
export interface Meeting<R, Q> {
  readonly right: R;
  readonly request: Q;
  readonly doubt?: string;
}

/** Of several, a certain one if there is any. */
export function surest<T extends { readonly doubt?: string }>(found: readonly T[]): T | undefined {
  return found.find(({ doubt }) => doubt === undefined) ?? found[0];
}

export function rulesMeet(
  estate: Estate,
  held: readonly RuleRight[],
  forbidden: readonly RuleRight[],
  isNamespaced: boolean,
): Meeting<RuleRight, Request> | undefined {
  return surest(
    held.flatMap((right) => {
      const common = right.isInert
        ? []
        : forbidden.flatMap(({ rule }) => overlap(right.rule, rule)).map((rule) => ({ rule }));
      const real: RuleRight | undefined = (isNamespaced ? inNamespace(estate, common) : common).find(
        ({ isInert }: RuleRight) => !isInert,
      );
      return real ? [{ right, request: exampleRequest(mostReal(real.rule), []), doubt: right.doubt }] : [];
    }),
  );
}

export function actionsMeet(
  held: readonly AzureRight[],
  forbidden: readonly AzureRight[],
  scope: Scope,
): Meeting<AzureRight, AzureRequest> | undefined {
  return surest(
    held.flatMap((right) =>
      PLANES.flatMap((plane) =>
        forbidden
          .flatMap(({ permission }) => permission[LISTS[plane].granted] ?? [])
          .flatMap((pattern) => {
            const action =
              permittedAction([beyondConditions(right, [])], [pattern], plane) ??
              permittedAction([right.permission], [pattern], plane);
            if (action === undefined) return [];
            const request = { action, plane };
            const answer = AZURE.allows(right, request, scope);
            // A condition that stops one action may let another of the pattern through.
            if (answer === 'no' && !pattern.includes('*')) return [];
            return [
              { right, request, doubt: right.doubt ?? (answer === 'yes' ? undefined : 'it depends on a condition') },
            ];
          }),
      ),
    ),
  );
}

/** Whether a grant applies in any part of a guarded place. */
export function placesMeet(estate: Estate, granted: Place, guarded: Place): Answer {
  if (granted.kind === 'created-cluster') return guarded.cluster === DOWNSTREAM ? 'yes' : 'no';
  if (granted.kind === 'created-project')
    return isClusterWide(guarded) && guarded.cluster !== LOCAL_CLUSTER ? 'yes' : 'no';
  const answer = placesOverlap(estate, granted, guarded);
  if (!isVague({ ...granted, name: undefined })) return answer;
  // A cluster that the manifest leaves open could be any.
  return answer === 'yes' && guarded.cluster !== DOWNSTREAM ? 'yes' : 'unknown';
}
