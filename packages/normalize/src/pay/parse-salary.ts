import type { PayParts, Salary } from '@jobfleet/core';
import { PAY_PERIODS } from '@jobfleet/core';

export function parseSalary(text: string): Salary | null {
  const [min, max = min] = (text.match(/(?<=\$)[\d,.]+/g) ?? []).map((digits) => Number(digits.replaceAll(',', '')));
  return min ? { min, max: max || min, currency: 'USD', period: null, text } : null;
}

export function salaryFromParts(pay: PayParts, text: string | null): Salary | null {
  const period = PAY_PERIODS.find((name) => pay.period?.toLowerCase().includes(name)) ?? null;
  return pay.min || pay.max
    ? { min: pay.min ?? null, max: pay.max ?? null, currency: pay.currency ?? null, period, text }
    : null;
}
