import type { Control } from './control.ts';
import { ACCEPTANCE, REFUSALS } from './control-words.ts';

const MAX_NAME = 60;

/** The answer to a cookie banner that consents to least. A banner that only offers to accept gets none. */
export function leastConsent<C extends Control>(controls: C[]): C | undefined {
  const choices = controls.filter(({ inBanner, disabled, name }) => inBanner && !disabled && name.length <= MAX_NAME);
  const isLast = (rank: number): boolean => rank === REFUSALS.length - 1;
  return REFUSALS.map((words, rank) =>
    choices.find(({ name }) => words.in(name) && !(isLast(rank) && ACCEPTANCE.in(name))),
  ).find(Boolean);
}
