import { fold } from '../words/vocabulary.ts';
import type { Target } from './playbook.ts';

/** Something on a rendered page that can be clicked. */
export interface Control {
  role: 'button' | 'link';
  name: string;
  /** Its id, `rel` and classes. */
  hints: string;
  disabled: boolean;
  /** It is a link to another address. */
  leaves: boolean;
  /** It stands among words about cookies or consent. */
  inBanner: boolean;
}

/** A name without its numbers, which change from step to step: "Show 20 more (140 left)". */
export function wordsOf(name: string): string {
  return fold(name.replace(/\d+/g, ' '));
}

export function isTarget(control: Control, { role, name }: Target): boolean {
  const words = wordsOf(name);
  return control.role === role && (words ? wordsOf(control.name) === words : control.name === name);
}
