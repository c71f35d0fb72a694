import { closest, quote } from '../../../model/support/text';
import { ATTRIBUTE_NAMES, attributesNamed, knownAttribute, TAG_KEY_MARKER } from './attributes';
import { BLOBS, CONTAINERS } from './operations';
import type { ValueType } from './operators';
import { printOperand } from './print';
import { Attribute, attributesOf, Comparison, comparisonsOf, Expression, Fault, Literal, literalsOf } from './syntax';
import { valueFor } from './values';

const TAG_PREFIX = `${BLOBS}/tags:`.toLowerCase();
/** Two edits do not turn one of ARM's names into another. */
const MOST_EDITS = 2;

/** What to write instead of an attribute that is surely a slip. */
function correctionOf({ name }: Attribute): string | undefined {
  const lowerCased = name.toLowerCase();
  if (lowerCased === `${CONTAINERS}:containername`.toLowerCase()) {
    return `version 2.0 has no attribute 'ContainerName'; write ${CONTAINERS}:name`;
  }
  if (lowerCased.startsWith(TAG_PREFIX) && name.includes('<') && !lowerCased.endsWith(TAG_KEY_MARKER)) {
    return `the marker after the tag key is damaged, as happens in a shell; end the name with ${TAG_KEY_MARKER}`;
  }
  const meant = attributesNamed(name).length === 0 && closest(name, ATTRIBUTE_NAMES, MOST_EDITS);
  return meant ? `${quote(name)} is no attribute; did you mean ${quote(meant)}?` : undefined;
}

/** Attributes that ARM will refuse. */
export function misspeltAttributes(expression: Expression): Fault[] {
  return attributesOf(expression).flatMap((attribute) => {
    const message = correctionOf(attribute);
    return message ? [{ at: attribute.at, message }] : [];
  });
}

/** Attributes that are not in our table, which ARM may know anyway. */
export function unlistedAttributes(expression: Expression): Fault[] {
  return attributesOf(expression).flatMap((attribute) => {
    const { name, source, at } = attribute;
    if (correctionOf(attribute)) return [];
    if (name.toLowerCase().startsWith(TAG_PREFIX) && !name.toLowerCase().endsWith(TAG_KEY_MARKER)) {
      return [{ at, message: `the tag key has no marker, which Microsoft always writes; add ${TAG_KEY_MARKER}` }];
    }
    if (knownAttribute(attribute)) return [];
    const [other] = attributesNamed(name);
    const message = other
      ? `${quote(name)} is documented under @${other.source}, not @${source}; write that`
      : `${quote(name)} is not a documented attribute, and Azure refuses one that it does not know; check its spelling`;
    return [{ at, message }];
  });
}

const TYPE_WORDS: Readonly<Record<ValueType, string>> = {
  string: 'text in quotes',
  integer: 'a whole number',
  dateTime: "a UTC time such as '2027-01-31T18:00:00.0Z'",
  guid: 'a GUID without quotes',
  boolean: 'true or false',
};

function fits({ operator }: Comparison, { kind, value }: Literal): boolean {
  if (operator.type !== 'dateTime') return kind === operator.type;
  return kind === 'string' && value.includes('.') && valueFor(operator, value) !== undefined;
}

function typeFault(comparison: Comparison): string | undefined {
  const { left, quantifier, operator, right } = comparison;
  const { name, type } = operator;
  if (operator.isPreview) return `${name} is documented only for Key Vault's preview; prefer StringLike`;
  if (quantifier && !operator.isQuantifiable) return `${name} is not documented with ${quantifier}; join tests with OR`;
  for (const operand of [left, right]) {
    const known = operand.kind === 'attribute' ? knownAttribute(operand) : undefined;
    if (known?.type && known.type !== type) {
      return `${name} compares ${TYPE_WORDS[type]}, but the attribute holds ${TYPE_WORDS[known.type]}; change the operator`;
    }
    if (known?.name === 'UtcNow' && !/^DateTime(Greater|Less)Than$/.test(name)) {
      return 'UtcNow takes only DateTimeGreaterThan and DateTimeLessThan; use one of those';
    }
    if (!quantifier && (operand.kind === 'set' || known?.name.endsWith('&'))) {
      return `${name} is given a list; put a quantifier such as ForAnyOfAnyValues: before it`;
    }
    const misfit = literalsOf(operand).find((literal) => !fits(comparison, literal));
    if (misfit) return `${name} takes ${TYPE_WORDS[type]}, not ${printOperand(misfit)}`;
  }
  return undefined;
}

/** Comparisons outside Microsoft's tables. Whether ARM refuses them or they never match is not documented. */
export function typeFaults(expression: Expression): Fault[] {
  return comparisonsOf(expression).flatMap((comparison) => {
    const message = typeFault(comparison);
    return message ? [{ at: comparison.at, message }] : [];
  });
}
