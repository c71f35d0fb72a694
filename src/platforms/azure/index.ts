import type { Platform } from '../../model/platform';
import { AZURE_KINDS } from './kinds';

export const azure: Platform = {
  kinds: AZURE_KINDS,
  checks: [],
};
