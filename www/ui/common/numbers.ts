/** 1234 with two digits is "1.2K". */
export function compactNumber(number: number, digits: number): string {
  return number.toLocaleString("en", { notation: "compact", maximumSignificantDigits: digits });
}

/** A share from 0 to 1 in percent, without the noise of binary fractions. */
export function toPercent(share: number): number {
  return Number((share * 100).toPrecision(6));
}

export function formatPercent(share: number): string {
  return `${toPercent(share)}%`;
}
