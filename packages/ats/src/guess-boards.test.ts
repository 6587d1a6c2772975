import { expect, it } from 'vitest';
import { guessBoards, providerOf } from './index.ts';

const slugsFor = (name) => guessBoards(name).flatMap((board) => board.name.match(/^greenhouse:(.*)/)?.[1] ?? []);

it.each([
  ['Acme Robotics, Inc.', ['acmerobotics', 'acme-robotics', 'acme']],
  ['Møller & Søn GmbH & Co. KG', ['mollerson', 'moller-son', 'moller']],
  ["Édouard's S.A.", ['edouards']],
  ['General Widgets', ['generalwidgets', 'general-widgets']],
  ['見本株式会社', []],
  ['../', []],
  ['x'.repeat(100), []],
])('guesses the slugs of "%s"', (name, slugs) => {
  expect(slugsFor(name)).toEqual(slugs);
});

it("asks both of Lever's instances", () => {
  expect(guessBoards('Acme').map(({ name }) => name)).toEqual(expect.arrayContaining(['lever:acme', 'lever-eu:acme']));
});

it('guesses only boards that can say whose they are', () => {
  expect(guessBoards('Acme').filter((board) => !providerOf(board).identify)).toEqual([]);
});
