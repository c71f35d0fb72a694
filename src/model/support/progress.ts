import { channel } from 'node:diagnostics_channel';

/** Carries a few words on each step of a long command. Only a terminal listens. */
export const PROGRESS = channel('cdk8s-rbac:progress');
