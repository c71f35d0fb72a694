import type { AnyDomain } from '../../../model/access/domain';
import type { QuestionRules } from '../../../model/access/questions';
import type { Scope } from '../arm/scopes';
import { AZURE } from '../domain';
import { doubtAboutScope, misspeltAction } from './known-names';
import { azureQuestion } from './question';
import type { AzureRequest } from './rows';
import { scopeNamed } from './scope-asked';

export const AZURE_QUESTIONS: QuestionRules = {
  domain: 'azure',

  pose(estate, { verb, target, azureScope, plane }, warn) {
    if (azureScope === undefined || !verb) return undefined;
    const isWhole = target === undefined || target.toLowerCase().endsWith(`/${verb.toLowerCase()}`);
    const action = isWhole ? (target ?? verb) : `${target}/${verb}`;
    return azureQuestion(estate, action, azureScope, plane ? plane === 'data' : undefined, warn);
  },

  placeAsked: (estate, { azureScope }) =>
    azureScope === undefined ? undefined : { domain: AZURE as AnyDomain, place: scopeNamed(estate, azureScope) },

  doubtAboutRequest: (estate, request) => misspeltAction(estate, request as AzureRequest),
  doubtAboutPlace: (estate, place) => doubtAboutScope(estate, place as Scope),
};
