import { expect, test } from 'vitest';
import { importFaults } from './rules.mjs';

function workspace(name, dependencies, text = '', file = 'a.ts') {
  const folder = `packages/${name}`;
  const files = [{ path: `${folder}/src/${file}`, text }];
  return { name: `@jobfleet/${name}`, folder, dependencies, alsoAllowed: [], files };
}

test('declared imports that run downwards pass', () => {
  const text = "import { a } from '@jobfleet/core';\nimport 'zod/mini';\nexport * from './b.ts';";
  expect(importFaults([workspace('ats', ['@jobfleet/core', 'zod'], text)])).toEqual([]);
});

test.each([
  ["import type {\n  Client,\n} from '@jobfleet/net';", 'layer above'],
  ["const { z } = await import('zod');", 'not declared'],
  ["export { a } from '../../store/src/a.ts';", 'another workspace'],
  ["import { request } from 'node:https';", 'pure package'],
])('%s is a fault in a pure package', (text, fault) => {
  expect(importFaults([workspace('ats', ['@jobfleet/net'], text)])).toEqual([expect.stringContaining(fault)]);
});

test('SQL in an exported function is no import', () => {
  const text = "export function open() {\n  return sql`reason is distinct from 'gone'`;\n}";
  expect(importFaults([workspace('store', [], text)])).toEqual([]);
});

test('a test may import from above', () => {
  expect(importFaults([workspace('ats', ['@jobfleet/net'], "import '@jobfleet/net';", 'a.test.ts')])).toEqual([]);
});

test('a circle within a layer, and a package in no layer, are faults', () => {
  const faults = importFaults([
    workspace('net', ['@jobfleet/store']),
    workspace('store', ['@jobfleet/net']),
    workspace('misc', []),
  ]);
  expect(faults).toEqual(['lead back', 'lead back', 'give it a layer'].map((words) => expect.stringContaining(words)));
});
