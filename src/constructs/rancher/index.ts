// jsii places a type in a submodule only through `export *`, so these files export nothing that is not public.
export * from './bindings';
export * from './built-in-roles.generated';
export * from './cluster';
export * from './crossplane';
export * from './crossplane-options';
export * from './global-role';
export * from './init-provider';
export * from './namespace';
export * from './project';
export * from './quota';
export * from './references';
export * from './role';
export * from './role-binding';
export * from './role-template';
export * from './service-account';
export * from '../schemas';
