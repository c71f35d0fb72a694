import { Yaml } from 'cdk8s';
import { readsAsNumber } from '../input/kubectl-schema';
import type { Check } from '../model/findings/check';
import { memoized } from '../model/support/collections';
import { isJsonObject, pointer, walk } from '../model/support/json';
import { quote } from '../model/support/text';
import { writtenObjects } from '../platforms/common/written-objects';
import { MISREAD_TEXT } from '../review/checks';

/** Writes a document whose only field is `text`. */
export type Writer = (text: string) => string;

const CDK8S_WRITER: Writer = (text) => Yaml.stringify({ text });

/** Unless these are escaped, kubectl refuses them or takes them for line breaks. It refuses half a surrogate pair in any form. */
const NEEDS_ESCAPE = /[\x7f-\x9f\u2028\u2029\ufffe\uffff\p{Cs}]/gu;

function faultIn(text: string, write: Writer): string | undefined {
  const character = text.match(NEEDS_ESCAPE)?.find((each) => /\p{Cs}/u.test(each) || write(text).includes(each));
  if (character) {
    const code = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    return `holds U+${code}, which kubectl cannot read as cdk8s writes it; remove that character`;
  }
  if (text.includes('\t') && /^\n*\t/.test(text) && /^text: \|[-+]?\n/m.test(write(text))) {
    return 'starts with a tab, which kubectl takes for indentation; remove it';
  }
  return readsAsNumber(text) && write(text).endsWith(`text: ${text}\n`)
    ? 'is written without quotes by cdk8s, and kubectl reads it as a number; spell it differently'
    : undefined;
}

/** The emitter of cdk8s quotes by YAML 1.1's rules, which are not quite those of kubectl's parser. */
export function misreadTextCheck(write: Writer = CDK8S_WRITER): Check {
  return {
    ...MISREAD_TEXT,
    judgesUnknownFields: true,
    run(estate, report) {
      const faultOf = memoized((text: string) => faultIn(text, write));
      const faultOfKey = (key: string): string | undefined =>
        key === '<<' ? 'is a merge to kubectl; use another key' : faultOf(key);
      const hasFault = (value: unknown): boolean => {
        if (typeof value === 'string') return faultOf(value) !== undefined;
        if (Array.isArray(value)) return value.some(hasFault);
        return isJsonObject(value) && Object.keys(value).some((key) => faultOfKey(key) || hasFault(value[key]));
      };
      // Keeping the path of every value is slow, so only an object with a fault is walked that way.
      for (const manifest of writtenObjects(estate).filter(({ document }) => hasFault(document.json))) {
        walk(manifest.document.json, (value, path) => {
          const key = path[path.length - 1];
          const keyFault = faultOfKey(key);
          if (keyFault) report(manifest, pointer(...path), `the key ${quote(key)} ${keyFault}`);
          const fault = typeof value === 'string' && faultOf(value);
          if (fault) report(manifest, pointer(...path), `${quote(value)} ${fault}`);
        });
      }
    },
  };
}
