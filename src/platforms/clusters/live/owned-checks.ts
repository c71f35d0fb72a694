import { Check, forEach } from '../../../model/findings/check';
import type { Kind } from '../../../model/objects/kind';
import { CLUSTER_ROLE, CLUSTER_ROLE_BINDING, RBAC_GROUP, ROLE, ROLE_BINDING } from '../../kubernetes/kinds';
import { BINDING_KINDS, PROJECT } from '../../rancher/kinds';
import { LIVE_IN_CLUSTERS } from '.';

const KINDS: readonly Kind[] = [PROJECT, ...BINDING_KINDS, ROLE, CLUSTER_ROLE, ROLE_BINDING, CLUSTER_ROLE_BINDING];

export const OWNED_OBJECT_CHECKS: readonly Check[] = [
  {
    id: 'owned-by-rancher',
    effect: 'advice',
    summary:
      'Git holds an object that Rancher makes by itself, such as the System project or the binding of a creator.',
    remedy: "Stop your GitOps tool from pruning it, then move it to a file under 'existing'.",
    run: forEach(KINDS, (manifest, report, estate) => {
      // An export of a cluster holds hundreds of these, and nobody applies it.
      if (manifest.origin || (manifest.group === RBAC_GROUP && manifest.body.metadata?.uid)) return;
      const rules = LIVE_IN_CLUSTERS.kinds.find(({ kinds }) => kinds.some((kind) => kind === manifest.type));
      const ownership = rules?.ownership?.(estate, manifest);
      // People edit stock roles and grant roles to Fleet's accounts on purpose, so that is no sign of a mistake.
      if (ownership?.sort !== 'initial' && ownership?.sort !== 'generated') return;
      report(
        '',
        `this is ${ownership.description}, which Rancher owns, and removing it from Git would delete it; ` +
          "stop your GitOps tool from pruning it, then move it to a file under 'existing'",
      );
    }),
  },
];
