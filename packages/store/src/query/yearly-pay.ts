import type { PayPeriod } from '@jobfleet/core';

/** Forty hours in five days, for 52 weeks. */
const TIMES_A_YEAR: Record<PayPeriod, number> = { hour: 2080, day: 260, week: 52, month: 12, year: 1 };

/** Null when the period is unknown, since a guess would compare hours with years. */
export function yearlyPay(amount: number | null | undefined, period: PayPeriod | null | undefined): number | null {
  return typeof amount === 'number' && period ? Math.round(amount * TIMES_A_YEAR[period] * 100) / 100 : null;
}
