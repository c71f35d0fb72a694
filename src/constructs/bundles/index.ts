// jsii places a type in a submodule only through `export *`, so these files export nothing that is not public.
export * from './grants';
export * from './inventory';
export * from './shared';
export * from './standard-roles';
export * from './team';
