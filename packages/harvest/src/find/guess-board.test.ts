import { expect, test } from 'vitest';
import { agrees } from './guess-board.ts';

test.each([
  [{ name: 'Norvik Robotics' }, { company: 'NORVIK ROBOTICS GmbH' }, true],
  [{ name: 'Norvik Robotics' }, { company: 'NVK', site: 'https://www.norvik-robotics.com' }, true],
  [{ name: 'Norvik Robotics' }, { company: 'Norvik' }, false],
  [{ name: 'Norvik' }, { company: 'Norvik Dental' }, false],
  [{ name: 'nvk', site: 'https://nvk.com/' }, { company: 'Norvik', site: 'https://about.nvk.com' }, true],
  [{ name: 'norvik', site: 'https://norvik.com/' }, { company: 'Norvik', site: 'https://norvik.io' }, false],
])('whether the board wanted as %j is the one that says %j', (wanted, identity, expected) => {
  expect(agrees(wanted, identity)).toBe(expected);
});
