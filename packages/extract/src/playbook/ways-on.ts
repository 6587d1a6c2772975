import { type Control, isTarget, wordsOf } from './control.ts';
import { FORWARD_HINT, FORWARD_SIGN, MORE_OF_SOMETHING, MORE_ROWS, SLIDER_HINT } from './control-words.ts';
import type { MoreStep } from './playbook.ts';

/** A control that may bring more rows. */
export interface WayOn<C extends Control> {
  step: MoreStep;
  control: C;
  /** It can mean nothing else, so if it does nothing the list is cut short. */
  certain: boolean;
}

const MAX_NAME = 60;
/** A pager may stand above and below the list; a control that comes more often belongs to each row. */
const MAX_COPIES = 2;
const MAX_WAYS = 3;

function clickOn<C extends Control>(control: C, certain: boolean): WayOn<C> {
  return { step: { action: 'click', target: { role: control.role, name: control.name } }, control, certain };
}

function mayLeadOn({ name, hints, leaves }: Control): boolean {
  if (leaves || SLIDER_HINT.test(hints)) return false;
  return MORE_OF_SOMETHING.is(wordsOf(name)) || FORWARD_SIGN.test(name) || (!wordsOf(name) && FORWARD_HINT.test(hints));
}

/** The control for a step that is known to work, when `page` pages have been shown. */
export function controlFor<C extends Control>(controls: C[], step: MoreStep, page: number): C | undefined {
  if (step.action === 'scroll') return undefined;
  const fits = (control: C): boolean => {
    if (step.action === 'number') return control.name.replace(/^\p{L}+ /u, '') === String(page + 1);
    return isTarget(control, step.target) && (control.name !== '' || mayLeadOn(control));
  };
  return controls.findLast((control) => fits(control) && !control.disabled && !SLIDER_HINT.test(control.hints));
}

/** The controls worth trying on the first page of a list, the likeliest first. */
export function waysOn<C extends Control>(controls: C[]): WayOn<C>[] {
  const usable = controls.filter(({ disabled, name }) => !disabled && name.length <= MAX_NAME);
  const distinct = (found: C[]): C[] =>
    found.filter((control) => {
      const copies = found.filter(({ name }) => name === control.name);
      return copies.length <= MAX_COPIES && copies.at(-1) === control;
    });
  const sure = distinct(usable.filter(({ name, leaves }) => !leaves && MORE_ROWS.in(wordsOf(name))));
  const likely = distinct(usable.filter((control) => mayLeadOn(control) && !sure.includes(control))).reverse();
  const staying = usable.filter(({ leaves }) => !leaves);
  const second = controlFor(staying, { action: 'number' }, 1);
  const ways = [...sure.map((control) => clickOn(control, true)), ...likely.map((control) => clickOn(control, false))];
  const numbered: WayOn<C>[] = second ? [{ step: { action: 'number' }, control: second, certain: false }] : [];
  return [...ways.slice(0, MAX_WAYS), ...numbered];
}
