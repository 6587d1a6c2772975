import { readSettings } from '@jobfleet/core';
import { createBreakers, createClient } from '@jobfleet/net';
import { jsonReply, modelFails, modelSays, scriptedModel, serve } from '@jobfleet/practice';
import { serveProxy } from '@jobfleet/practice/serve-proxy';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { createModel, loadRedactor } from './index.ts';

const schema = z.object({ colour: z.string(), shade: z.string().nullable().default(null) });
const about = (content) => ({
  instructions: 'Name its colour.',
  messages: [{ role: 'user' as const, content }],
  schema,
});
const BLUE = modelSays({ colour: 'blue' });
const BUSY = { ...modelFails(503, 'Busy'), headers: { 'retry-after': '0' } };

async function useModel(steps, { env = {}, ...serving } = {}) {
  const scripted = scriptedModel(steps, serving);
  const server = await serve(scripted.handler);
  const settings = readSettings({ JOBFLEET_MODEL: 'small', OPENAI_BASE_URL: `${server.url}/v1/`, ...env });
  const client = createClient({ env });
  onTestFinished(() => client.close().then(server.close));
  const kept = new Map();
  const replies = { find: async (key) => kept.get(key), keep: async (key, reply) => void kept.set(key, reply) };
  const redact = await loadRedactor(settings.redaction);
  const restart = () => {
    const breaker = createBreakers({ rules: settings.breaker, onTransition() {} }).get('model');
    return createModel(settings.model, { client, breaker, redact, replies });
  };
  return { model: restart(), restart, kept, ...scripted };
}

test('asks with a strict schema, and reports what the call cost', async () => {
  const { model, asked } = await useModel([BLUE], { key: 'right', env: { OPENAI_API_KEY: ' right\n' } });
  const calls = [];
  const answer = await model.ask(about('the sky'), { onCall: (call) => calls.push(call) });
  expect(answer).toMatchObject({ value: { colour: 'blue', shade: null } });
  expect(asked).toMatchObject([{ model: 'small', response_format: { json_schema: { strict: true } } }]);
  expect(calls).toMatchObject([{ outcome: 'answered', inputTokens: 100, outputTokens: 20 }]);
});

test.each([
  [['json_object'], ['json_schema', 'json_object', 'json_object']],
  [[], ['json_schema', 'json_object', undefined, undefined]],
])('falls back on a server that takes %j, and remembers', async (formats, sent) => {
  const chatty = modelSays('<think>{hm}</think>Here:\n```json\n{"colour":"blue"}\n```');
  const { model, asked } = await useModel([chatty], { formats });
  await model.ask(about('the sky'));
  expect(await model.ask(about('the sea'))).toMatchObject({ value: { colour: 'blue' } });
  expect(asked.map((request) => request.response_format?.type)).toEqual(sent);
  expect(asked.at(-1).messages[0].content).toContain('"required":["colour","shade"]');
});

test('falls back when the complaint is not under "error"', async () => {
  const { model } = await useModel([jsonReply({ detail: 'response_format: unknown type' }, 422), BLUE]);
  expect(await model.ask(about('the sky'))).toHaveProperty('value');
});

test.each([
  ['cut off, though it parses', modelSays({ colour: 'blue' }, 'length'), 'cut off'],
  ['blank', modelSays('  '), 'not one JSON object'],
  ['of another shape', modelSays({ colour: 3 }), 'colour'],
])('an answer that is %s has a flaw and no value', async (_, step, flaw) => {
  const { model } = await useModel([step]);
  expect(await model.ask(about('the sky'))).toEqual({ text: expect.any(String), flaw: expect.stringContaining(flaw) });
});

test('a refused key costs one call however many ask, and is not repeated in the error', async () => {
  const { model, asked } = await useModel([BLUE], { key: 'right', env: { OPENAI_API_KEY: 'mistyped' } });
  const errors = await Promise.all([...'abcdefgh'].map((thing) => model.ask(about(thing)).catch((error) => error)));
  expect(asked).toHaveLength(1);
  for (const { fault, message } of errors) {
    expect([fault, message]).toEqual(['refused', expect.stringContaining('Check OPENAI_API_KEY')]);
    expect(message).not.toContain('mistyped');
  }
});

test.each([
  ['refused', modelFails(429, 'No credit', 'insufficient_quota'), 'credit'],
  ['refused', modelFails(404, 'No such model'), 'JOBFLEET_MODEL'],
  ['rejected', modelFails(400, 'The context is too long'), 'JOBFLEET_MODEL_TOKENS'],
  ['unavailable', { ...modelFails(429, 'Slow down'), headers: { 'retry-after': '600' } }, 'Slow down'],
])('does not repeat a call that was %s', async (fault, step, advice) => {
  const { model, asked } = await useModel([step]);
  await expect(model.ask(about('the sky'))).rejects.toMatchObject({ fault, message: expect.stringContaining(advice) });
  expect(asked).toHaveLength(1);
});

test('tries again after a passing failure, until the breaker opens', async () => {
  const { model, asked, script } = await useModel([BUSY, { body: '<h1>A gateway</h1>' }, BLUE]);
  expect(await model.ask(about('the sky'))).toHaveProperty('value');
  script(BUSY);
  await expect(model.ask(about('the sea'))).rejects.toThrow('Busy');
  await expect(model.ask(about('grass'))).rejects.toThrow('breaker is open');
  await expect(model.ask(about('snow'))).rejects.toThrow('breaker is open');
  expect(asked).toHaveLength(3 + 5);
});

test('a call ends at its deadline, also in the middle of the reply, or when it is cancelled', async () => {
  const stall = () => (response) => response.writeHead(200).write('{');
  const hasty = await useModel([stall], { env: { JOBFLEET_MODEL_TIMEOUT: '0.2s' } });
  await expect(hasty.model.ask(about('the sky'))).rejects.toMatchObject({ fault: 'timeout' });
  const stopping = new AbortController();
  const { model } = await useModel([() => () => stopping.abort(new Error('Stopping'))]);
  await expect(model.ask(about('the sky'), { signal: stopping.signal })).rejects.toThrow('Stopping');
});

test('a cached answer needs no budget, in this process or the next; a new question does', async () => {
  const { model, restart, kept, asked } = await useModel([BLUE]);
  const spent = { spend: () => false };
  await model.ask(about('the sky'));
  expect(await restart().ask(about('the sky'), spent)).toHaveProperty('value');
  kept.clear();
  expect(await model.ask(about('the sky'), spent)).toHaveProperty('value');
  await expect(model.ask(about('the sea'), spent)).rejects.toMatchObject({ fault: 'over_budget' });
  expect(asked).toHaveLength(1);
});

test('personal data reaches neither the server nor the cache', async () => {
  const { model, asked, kept } = await useModel([modelSays({ colour: 'ask bo@example.org' })]);
  await model.ask(about('the car of ana@example.org'));
  expect(asked[0].messages[1].content).toBe('the car of [EMAIL]');
  expect([...kept.values()]).toEqual([{ text: '{"colour":"ask [EMAIL]"}', cutOff: false }]);
});

test("goes through the user's proxy", async () => {
  const proxy = await serveProxy({ 'models.test': scriptedModel([BLUE]).handler });
  onTestFinished(proxy.close);
  const { model } = await useModel([], { env: { HTTP_PROXY: proxy.url, OPENAI_BASE_URL: 'http://models.test/v1' } });
  expect(await model.ask(about('the sky'))).toHaveProperty('value');
});

test.each([
  [{}, 'OPENAI_API_KEY'],
  [{ OPENAI_BASE_URL: 'localhost:11434' }, 'OPENAI_BASE_URL'],
  [{ OPENAI_API_KEY: 'two\nlines' }, 'OPENAI_API_KEY'],
  [{ OPENAI_API_KEY: 'key', JOBFLEET_MODEL_TOKENS: '5' }, 'JOBFLEET_MODEL_TOKENS'],
])('the settings %j are refused by name, but only once a model is set', (env, name) => {
  expect(() => readSettings({ JOBFLEET_MODEL: 'small', ...env })).toThrow(name);
  expect(readSettings(env).model).toBeNull();
});
