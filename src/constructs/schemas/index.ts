export * from './dynamic-schema';
export * from './field';
export * from './field-options';
export * from './field-set';
export * from './field-type';
export * from './node-driver-schema';
