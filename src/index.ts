export { AccessObject, type AccessObjectProps } from './constructs/access-object';
export type {
  AccessQuestion,
  AccessRequest,
  ExclusiveAccess,
  IClusterRef,
  IProjectRef,
  IScopeRef,
} from './constructs/access-request';
export type { ICheck, Problem } from './constructs/custom-check';
export { Grant, type GrantProps } from './constructs/grant';
export { PrincipalType } from './constructs/entra-identity';
export { type IPrincipal, Principal } from './constructs/principal';
export { Rbac } from './constructs/rbac';
export { type IResource, Resource } from './constructs/resource';
export { Rules } from './constructs/rules';
export { Verb } from './constructs/verb';
export type { Answer } from './model/access/grant';
export type * from './model/config/config';
export type { EffectiveRule, EffectiveRules } from './model/rules/effective-rules';
export type { Effect, Finding, Severity } from './model/findings/finding';
export type * from './model/config/guardrails';
export type { PolicyRule } from './model/rules/rule';
export type { AccessAnswer } from './review/can-i';
export type { Holder, Holders } from './review/who-can';
export { FastApp } from './synth/fast-app';
export { ValidationPlugin } from './synth/validation-plugin';

export * as azure from './constructs/azure';
export * as bundles from './constructs/bundles';
export * as rancher from './constructs/rancher';
