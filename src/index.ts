export { AccessObject, type AccessObjectProps } from './constructs/access-object';
export type { AccessQuestion, AccessRequest } from './constructs/access-request';
export { Grant, type GrantProps } from './constructs/grant';
export { Principal, PrincipalType } from './constructs/principal';
export { Rbac } from './constructs/rbac';
export { type IResource, Resource } from './constructs/resource';
export { Rules } from './constructs/rules';
export { Verb } from './constructs/verb';
export type * from './model/config';
export type { EffectiveRule, EffectiveRules } from './model/effective-rules';
export type { Finding } from './model/finding';
export type { PolicyRule } from './model/rule';
export type { AccessAnswer } from './review/can-i';
export type { Holder, Holders } from './review/who-can';
export { ValidationPlugin } from './synth/validation-plugin';

export * as azure from './constructs/azure';
export * as rancher from './constructs/rancher';
