import type { Settings } from '@jobfleet/core';
import { createModel, loadRedactor, type Model, type ReplyStore } from '@jobfleet/model';
import { type Breakers, type Client, createBreakers } from '@jobfleet/net';

interface Surroundings {
  client: Client;
  /** A command that opens no store has neither. */
  breakers?: Breakers;
  replies?: ReplyStore;
}

/** The model that the settings name, if any. */
export async function openModel(
  settings: Settings,
  { client, breakers, replies }: Surroundings,
): Promise<Model | undefined> {
  if (!settings.model) return undefined;
  const breaker = (breakers ?? createBreakers({ rules: settings.breaker, onTransition() {} })).get('model');
  return createModel(settings.model, { client, breaker, redact: await loadRedactor(settings.redaction), replies });
}
