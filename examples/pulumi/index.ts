import { defineAccess, deploy } from './access';

deploy(defineAccess());
