export function digitsOf(text: string): string {
  return text.replace(/\D/g, '');
}

/** The check digit of payment cards. */
export function passesLuhn(digits: string): boolean {
  const doubled = (digit: number): number => (digit > 4 ? 2 * digit - 9 : 2 * digit);
  const sum = [...digits].reverse().reduce((total, digit, at) => total + (at % 2 ? doubled(+digit) : +digit), 0);
  return sum % 10 === 0;
}

/** The check digits of an IBAN, written with no spaces. */
export function passesMod97(iban: string): boolean {
  const digits = [...iban.slice(4), ...iban.slice(0, 4)].map((character) => Number.parseInt(character, 36)).join('');
  return BigInt(digits) % 97n === 1n;
}
