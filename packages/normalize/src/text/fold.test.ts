import { expect, test } from 'vitest';
import { cleanText } from './clean-text.ts';
import { foldText, foldWords } from './fold.ts';

test.each([
  ['Front-End Développeur', 'frontend  developpeur'],
  ['STRASSE', 'Straße'],
  ['Łódź', 'lodz'],
  ['İSTANBUL', 'ıstanbul'],
  ['ΟΔΗΓΟΣ', 'οδηγός'],
  ['Ёлка', 'елка'],
  ['ｴﾝｼﾞﾆｱ（東京）', 'エンジニア 東京'],
  ['مُهَنْدِس', 'مهندس'],
  ['Acme™', 'ACME'],
  ['O’Neil', "O'Neil"],
  ['Job#1234', 'job 1234'],
])('%s and %s have one key', (a, b) => expect(foldText(a)).toBe(foldText(b)));

test.each([
  ['C Developer', 'C++ Developer', 'C# Developer'],
  ['Пример', '見本株式会社', ''],
  ['काम', 'कम'],
  ['ข้าว', 'ขาว'],
  ['バス', 'パス', 'ハス'],
  ['мой', 'мои'],
])('%s and %s have different keys', (...texts) => expect(new Set(texts.map(foldText)).size).toBe(texts.length));

test('words keep the signs of language names only', () => {
  expect(foldWords('Sr. C++/C# Dev + QA #2')).toEqual(['sr', 'c++', 'c#', 'dev', 'qa', '2']);
});

test('a line loses its entities and controls, and keeps the joiners that Persian needs', () => {
  expect(cleanText(' R&amp;amp;D\u0000\u202e\n Lead &#27;\ud800')).toBe('R&D Lead');
  expect(cleanText('Print&copy shop')).toBe('Print&copy shop');
  expect(cleanText('برنامه\u200cنویس')).toBe('برنامه\u200cنویس');
  expect(cleanText('&nbsp;')).toBeNull();
});
