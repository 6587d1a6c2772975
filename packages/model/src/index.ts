export type { ReplyStore } from './cache.ts';
export { createModel, type Model } from './model.ts';
export { ModelError } from './model-error.ts';
export type { AskOptions, Message, ModelCall } from './question.ts';
export { loadRedactor, type Redact } from './redact/redactor.ts';
