import type { LiveRules } from '../../model/live';
import { DYNAMIC_SCHEMA } from './kinds';

/** Rancher adds a field to each of these for every active driver: pkg/controllers/management/drivers of 2.15. */
const SHARED_SCHEMAS = ['nodeconfig', 'nodetemplateconfig', 'credentialconfig', 'cluster'];

/** A schema grants nothing, so its name or its owner is evidence enough. */
export const LIVE_SCHEMAS: LiveRules = {
  kinds: [
    {
      kinds: [DYNAMIC_SCHEMA],
      ownership: (_, { name, body }) =>
        SHARED_SCHEMAS.includes(name) || body.metadata?.ownerReferences?.length
          ? { sort: 'initial', description: "part of Rancher's drivers", verdict: 'derived', isForPlatform: true }
          : undefined,
    },
  ],
};
