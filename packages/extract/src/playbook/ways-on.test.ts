import { expect, test } from 'vitest';
import { leastConsent } from './consent.ts';
import { controlFor, waysOn } from './ways-on.ts';

const button = (name: string, rest = {}) => ({
  role: 'button',
  name,
  hints: '',
  disabled: false,
  leaves: false,
  inBanner: false,
  ...rest,
});

test.each([
  [['Accept all', 'Only necessary', 'Reject all'], 'Reject all'],
  [['Alle akzeptieren', 'Nur notwendige Cookies'], 'Nur notwendige Cookies'],
  [['Tout accepter', 'Continuer sans accepter'], 'Continuer sans accepter'],
  [['Accept and close', 'Settings'], undefined],
])('the banner %j is answered with %s', (names, choice) => {
  const controls = [button('Decline offer'), ...names.map((name) => button(name, { inBanner: true }))];
  expect(leastConsent(controls)?.name).toBe(choice);
});

test("a list's own control comes first, and those of rows and carousels never", () => {
  const rows = [1, 2, 3].map(() => button('Show more'));
  const controls = [
    button('Next', { hints: 'swiper-button-next' }),
    ...rows,
    button('Apply'),
    button('›'),
    button('Load 20 more'),
  ];
  expect(waysOn(controls).map(({ control, certain }) => [control.name, certain])).toEqual([
    ['Load 20 more', true],
    ['›', false],
  ]);
});

test('a known step finds its control though the numbers change, until it is disabled', () => {
  const [{ step }] = waysOn([button('Load more (40 left)')]);
  expect(controlFor([button('Load more (20 left)')], step, 2)?.name).toBe('Load more (20 left)');
  expect(controlFor([button('Load more (0 left)', { disabled: true })], step, 3)).toBeUndefined();
  expect(controlFor([button('Page 3'), button('Page 4')], { action: 'number' }, 3)?.name).toBe('Page 4');
});
