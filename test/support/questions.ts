export { azureQuestion } from '../../src/platforms/azure/access/question';
export { kubernetesQuestion, reviewQuestion } from '../../src/platforms/clusters/questions';
export { withImpliedGroups } from '../../src/platforms/common/askers';
