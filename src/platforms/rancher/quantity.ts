const QUANTITY = /^([+-]?)(\d*)(?:\.(\d*))?(?:([KMGTPE])i|([numkMGTPE])|[eE]([+-]?\d{1,3}))?$/;
const DECIMAL_SUFFIXES = 'num kMGTPE';

/** A Kubernetes quantity in billionths, rounded away from zero as Kubernetes rounds. Undefined if it does not parse. */
export function parseQuantity(text: string): bigint | undefined {
  const match = text.length <= 100 ? QUANTITY.exec(text) : null;
  if (!match) return undefined;
  const [, sign, whole, fraction = '', binary, decimal = ' ', exponent = '0'] = match;
  if (whole + fraction === '') return undefined;
  const digits = BigInt(whole + fraction) * 1024n ** BigInt(binary ? 'KMGTPE'.indexOf(binary) + 1 : 0);
  const power = 3 * DECIMAL_SUFFIXES.indexOf(decimal) + Number(exponent) - fraction.length;
  const scale = 10n ** BigInt(Math.abs(power));
  const magnitude = power >= 0 ? digits * scale : (digits + scale - 1n) / scale;
  return sign === '-' ? -magnitude : magnitude;
}
