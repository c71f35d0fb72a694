import {
  boolYaml11Tag,
  defineScalarTag,
  DUMP_SCHEMA,
  FAILSAFE_SCHEMA,
  mergeTag,
  NOT_RESOLVED,
  nullCoreTag,
} from 'js-yaml';

const INTEGER = /^[-+]?(0x[0-9a-f]+|0o?[0-7]+|0b[01]+|0|[1-9][0-9]*)$/i;
const FLOAT = /^[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)(e[-+]?[0-9]+)?$/i;

function readNumber(source: string): number | typeof NOT_RESOLVED {
  const digits = source.replaceAll('_', '');
  if (INTEGER.test(digits)) {
    const magnitude = Number(digits.replace(/^[-+]/, '').replace(/^0(?=[0-7])/, '0o'));
    return digits.startsWith('-') ? -magnitude : magnitude;
  }
  return FLOAT.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) : NOT_RESOLVED;
}

/** Whether kubectl takes this text for a number when it stands without quotes. */
export function readsAsNumber(text: string): boolean {
  return /^[-+.\d]/.test(text) && readNumber(text) !== NOT_RESOLVED;
}

const numberTag = { resolve: readNumber, implicitFirstChars: [...'+-.0123456789'], identify: () => false };
const textTag = { resolve: (source: string) => source, identify: () => false };

/**
 * Scalars as kubectl's parser reads them, which is neither YAML 1.1 nor 1.2: `no` is false, `012` and `0o12` are ten,
 * `1e3` is a number, and dates and `1:30` are text.
 */
export const KUBECTL_SCHEMA = FAILSAFE_SCHEMA.withTags(
  nullCoreTag,
  boolYaml11Tag,
  defineScalarTag('tag:yaml.org,2002:int', { ...numberTag, implicit: true }),
  defineScalarTag('tag:yaml.org,2002:float', numberTag),
  defineScalarTag('tag:yaml.org,2002:timestamp', textTag),
  mergeTag,
);

/** For writing: it quotes every string that kubectl, or a YAML 1.1 or 1.2 parser, would read as something else. */
export const WRITING_SCHEMA = DUMP_SCHEMA.withTags(
  defineScalarTag('!kubectl-number', { ...numberTag, implicit: true }),
);
