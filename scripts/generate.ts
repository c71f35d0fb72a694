// Writes everything that is derived from crds/, catalogs/ and the config type.
import { generateAzureConstants } from './generate/azure-constants';
import { generateConfigSchema } from './generate/config-schema';
import { generateRancherConstants } from './generate/rancher-constants';
import { generateShapes } from './generate/shapes';

generateShapes();
generateConfigSchema();
generateRancherConstants();
generateAzureConstants();
