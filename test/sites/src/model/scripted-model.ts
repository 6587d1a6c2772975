import { type Handler, jsonReply, NOT_FOUND, type Reply, type Takeover } from '../handler.ts';

export interface ChatRequest {
  model: string;
  messages: { role: string; content: unknown }[];
  response_format?: { type: string; json_schema?: { strict?: boolean; schema: unknown } };
}

/** A reply, or a function of the request that gives one. */
export type ModelStep = Reply | ((request: ChatRequest) => Reply | Takeover | Promise<Reply | Takeover>);

export interface ScriptedModelOptions {
  /** Any other key is refused. */
  key?: string;
  /** The types of `response_format` that it takes; both unless given. */
  formats?: ('json_schema' | 'json_object')[];
}

export interface ScriptedModel {
  /** Its base URL is the server's, plus `/v1`. */
  handler: Handler;
  /** Every request, also those that were refused. */
  asked: ChatRequest[];
  /** Replaces the steps that are left. */
  script(...steps: ModelStep[]): void;
}

/** A completion whose text is `content`, as JSON unless it is a string. */
export function modelSays(content: unknown, finishReason = 'stop'): Reply {
  const message = { role: 'assistant', content: typeof content === 'string' ? content : JSON.stringify(content) };
  return jsonReply({
    object: 'chat.completion',
    choices: [{ index: 0, message, finish_reason: finishReason }],
    usage: { prompt_tokens: 100, completion_tokens: 20, total_tokens: 120 },
  });
}

export function modelFails(status: number, message: string, code: string | null = null): Reply {
  return jsonReply({ error: { message, type: 'invalid_request_error', param: null, code } }, status);
}

/** What a strict server asks of a schema: closed objects whose keys are all required, and no defaults. */
function isStrict(schema: unknown): boolean {
  if (typeof schema !== 'object' || schema === null) return true;
  const { type, properties = {}, required = [], additionalProperties } = schema as Record<string, never>;
  const isClosed = additionalProperties === false && Object.keys(properties).length === required.length;
  return (type !== 'object' || isClosed) && !('default' in schema) && Object.values(schema).every(isStrict);
}

/** A server of OpenAI's chat completions that plays its steps in order, and repeats the last. */
export function scriptedModel(steps: ModelStep[], { key, formats }: ScriptedModelOptions = {}): ScriptedModel {
  const asked: ChatRequest[] = [];
  let left = [...steps];
  const handler: Handler = ({ method, url, headers, body }) => {
    if (method !== 'POST' || url.pathname !== '/v1/chat/completions') return NOT_FOUND;
    const request: ChatRequest = JSON.parse(body);
    asked.push(request);
    if (key && headers.authorization !== `Bearer ${key}`)
      return modelFails(401, `Incorrect API key: ${headers.authorization?.slice('Bearer '.length)}`, 'invalid_api_key');
    const format = request.response_format;
    if (format && formats?.every((type) => type !== format.type))
      return modelFails(400, `The response_format ${format.type} is not available.`);
    if (format?.json_schema?.strict && !isStrict(format.json_schema.schema))
      return modelFails(400, 'Invalid schema for response_format.');
    const step = (left.length > 1 ? left.shift() : left[0]) ?? modelFails(500, 'The script has no steps.');
    return typeof step === 'function' ? step(request) : step;
  };
  return {
    handler,
    asked,
    script(...next) {
      left = next;
    },
  };
}
