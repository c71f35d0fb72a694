import { AZURE } from './azure-domain';
import type { AnyDomain } from './domain';
import { KUBERNETES } from './kubernetes-domain';

export const DOMAINS: readonly AnyDomain[] = [KUBERNETES, AZURE];
