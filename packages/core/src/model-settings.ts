import { parseCount, parseDuration } from './amounts.ts';
import { UsageError } from './errors.ts';
import type { Env } from './settings.ts';

/** One model on one server that speaks OpenAI's chat completions. */
export interface ModelSettings {
  name: string;
  baseUrl: string;
  /** Null for a server that asks for none. */
  apiKey: string | null;
  /** For one whole call. */
  timeoutMs: number;
  /** The most that the outline of a page may take. */
  outlineTokens: number;
}

export interface RedactionSettings {
  placeholders: { style: 'typed' | 'generic' } | { style: 'hashed'; key: string };
  /** The user's regular expressions, by the name that their placeholders get. */
  patterns: Record<string, string>;
}

const OPENAI_URL = 'https://api.openai.com/v1';
const LEAST_TOKENS = 500;
const LONGEST_TIMEOUT_MS = 3_600_000;
export const PATTERN_PREFIX = 'JOBFLEET_REDACT_PATTERN_';

function readBaseUrl(env: Env): string {
  const url = URL.parse(env.OPENAI_BASE_URL?.trim() || OPENAI_URL);
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url.href.replace(/\/$/, '');
  throw new UsageError('OPENAI_BASE_URL must be an http or https URL, such as http://localhost:11434/v1.');
}

export function readModelSettings(env: Env): ModelSettings | null {
  const name = env.JOBFLEET_MODEL?.trim();
  if (!name) return null;
  const baseUrl = readBaseUrl(env);
  const apiKey = env.OPENAI_API_KEY?.trim() || null;
  if (!apiKey && baseUrl === OPENAI_URL)
    throw new UsageError('JOBFLEET_MODEL is set, so set OPENAI_API_KEY too, or OPENAI_BASE_URL for a local server.');
  if (apiKey && /[^!-~]/.test(apiKey))
    throw new UsageError('OPENAI_API_KEY holds a space or a character that no key has. Copy the key again.');
  const timeoutMs = parseDuration(env.JOBFLEET_MODEL_TIMEOUT || '2m', 'JOBFLEET_MODEL_TIMEOUT');
  if (timeoutMs <= 0 || timeoutMs > LONGEST_TIMEOUT_MS)
    throw new UsageError('JOBFLEET_MODEL_TIMEOUT must be more than 0s, and 1h at most.');
  const outlineTokens = parseCount(env.JOBFLEET_MODEL_TOKENS || '6000', 'JOBFLEET_MODEL_TOKENS');
  if (outlineTokens < LEAST_TOKENS) throw new UsageError(`JOBFLEET_MODEL_TOKENS must be ${LEAST_TOKENS} or more.`);
  return { name, baseUrl, apiKey, timeoutMs, outlineTokens };
}

function readPlaceholders(env: Env): RedactionSettings['placeholders'] {
  const style = env.JOBFLEET_REDACT?.trim().toLowerCase() || 'typed';
  if (style === 'typed' || style === 'generic') return { style };
  if (style !== 'hashed') throw new UsageError(`JOBFLEET_REDACT must be typed, generic or hashed; got "${style}".`);
  if (env.JOBFLEET_REDACT_KEY) return { style, key: env.JOBFLEET_REDACT_KEY };
  throw new UsageError('Hashed placeholders need a secret in JOBFLEET_REDACT_KEY, or their values could be guessed.');
}

export function readRedactionSettings(env: Env): RedactionSettings {
  const patterns = Object.keys(env)
    .filter((name) => name.startsWith(PATTERN_PREFIX) && env[name])
    .sort()
    .map((name) => [name.slice(PATTERN_PREFIX.length), env[name]]);
  return { placeholders: readPlaceholders(env), patterns: Object.fromEntries(patterns) };
}
