import { Yaml } from 'cdk8s';
import { readsAsNumber } from '../input/kubectl-schema';
import type { Check } from '../model/check';
import { getOrAdd } from '../model/collections';
import { pointer, walk } from '../model/json';
import { quote } from '../model/text';
import { writtenObjects } from '../platforms/common/written-objects';
import { MISREAD_TEXT } from '../review/checks';

/** cdk8s writes these as they are, and kubectl refuses them or takes them for line breaks. */
const UNESCAPED = /[\x7f-\x9f\u2028\u2029\ufffe\uffff\p{Cs}]/u;

function faultIn(text: string, isPlain: (text: string) => boolean): string | undefined {
  const character = UNESCAPED.exec(text)?.[0];
  if (character) {
    const code = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    return `holds U+${code}, which kubectl cannot read as cdk8s writes it; remove that character`;
  }
  if (/^\n*\t/.test(text) && text.includes('\n') && Yaml.stringify(text).startsWith('|')) {
    return 'starts with a tab, which kubectl takes for indentation; remove it';
  }
  return readsAsNumber(text) && isPlain(text)
    ? 'is written without quotes by cdk8s, and kubectl reads it as a number; spell it differently'
    : undefined;
}

/** The emitter quotes by YAML 1.1's rules, which are not quite those of kubectl's parser. */
export const misreadTextCheck: Check = {
  ...MISREAD_TEXT,
  judgesUnknownFields: true,
  run(estate, report) {
    const plain = new Map<string, boolean>();
    const isPlain = (text: string): boolean => getOrAdd(plain, text, () => Yaml.stringify(text).trim() === text);
    for (const manifest of writtenObjects(estate)) {
      walk(manifest.document.json, (value, path) => {
        const key = path[path.length - 1];
        // A position in a list is no text, and digits alone are always quoted.
        const keyFault =
          key === '<<'
            ? 'is a merge to kubectl; use another key'
            : /^\d+$/.test(key)
              ? undefined
              : faultIn(key, isPlain);
        if (keyFault) report(manifest, pointer(...path), `the key ${quote(key)} ${keyFault}`);
        const fault = typeof value === 'string' && faultIn(value, isPlain);
        if (fault) report(manifest, pointer(...path), `${quote(value)} ${fault}`);
      });
    }
  },
};
