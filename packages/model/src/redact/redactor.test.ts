import { readRedactionSettings } from '@jobfleet/core';
import { expect, test } from 'vitest';
import { loadRedactor } from './redactor.ts';

const redactorFor = (env = {}) => loadRedactor(readRedactionSettings(env));
const redact = await redactorFor();
const FILLER = 'aB3dE6gH9jK2mN5pQ8sT1vW4';

test.each([
  ['Write to jörg.k+jobs@mail.example.org.', 'Write to [EMAIL].'],
  ['/apply?to=ana%40example.org&x=1', '/apply?to=[EMAIL]&x=1'],
  ['ana [at] example.org', '[EMAIL]'],
  ['+44 (0)20 7946 0958 or (202) 555-0143 or 202.555.0143', '[PHONE] or [PHONE] or [PHONE]'],
  ['Fragen: 030 / 1234 5678, 01 23 45 67 89', 'Fragen: [PHONE], [PHONE]'],
  ['<a href="tel:2025550143">', '<a href="tel:[PHONE]">'],
  ['123-45-6789, AB 12 34 56 C, 123.456.789-09', '[NATIONAL_ID], [NATIONAL_ID], [NATIONAL_ID]'],
  ['Passport no. X1234567 is needed', 'Passport no. [NATIONAL_ID] is needed'],
  ['4111 1111 1111 1111 12/29, 378282246310005', '[CARD] 12/29, [CARD]'],
  ['DE89 3704 0044 0532 0130 00 BIC, GB82WEST12345698765432', '[IBAN] BIC, [IBAN]'],
  ['from 203.0.113.7 and 2001:db8::8a2e:370:7334.', 'from [IP_ADDRESS] and [IP_ADDRESS].'],
  ['Born on 3 March 1990; "dateOfBirth":"1990-03-03"', 'Born on [BIRTH_DATE]; "dateOfBirth":"[BIRTH_DATE]"'],
  ['<dt>Geburtsdatum</dt><dd>03.03.1990</dd>', '<dt>Geburtsdatum</dt><dd>[BIRTH_DATE]</dd>'],
  ['Password: hunter2! {"pwd":"two words"}', 'Password: [PASSWORD] {"pwd":"[PASSWORD]"}'],
  ['postgres://app:s3cret@db/jobs', 'postgres://app:[PASSWORD]@db/jobs'],
  [`sk-proj-${FILLER} ?api_key=${FILLER}&page=2`, '[API_KEY] ?api_key=[API_KEY]&page=2'],
  [`Bearer ${FILLER} "refresh_token": "${FILLER}"`, 'Bearer [OAUTH_TOKEN] "refresh_token": "[OAUTH_TOKEN]"'],
  [`ya29.${FILLER}`, '[OAUTH_TOKEN]'],
  [`eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.${FILLER}`, '[JWT]'],
])('redacts %s, once', (text, redacted) => {
  expect(redact(text)).toBe(redacted);
  expect(redact(redacted)).toBe(redacted);
});

test.each([
  'Job 4012345678, REQ-2026-001234, JR0012345, R-202-555-0143, 743999912345678',
  '/jobs/4111111111111111 ?id=4111111111111111 /o/3f2b8c1e-1234-5678-9012-345678901234',
  '€70.000 - 90.000, $120,000-150,000, 45 000 - 55 000 kr, Rp 10.000.000.000, +10 000 bonus, 100 000 000 VND',
  '2026-12-03, 03.12.2026, 03/12/2026 10:30, 01-02-2026 - 05-02-2026, 2026-12-03T09:30:00+01:00, 08:00-16:30',
  'Secret: clearance required. Password reset specialist. Token: Engineer. Standard bearer wanted',
  'logo@2x.png, a::before, /sk-senior-developer-bratislava-2026, version 1.2.3.4, http://203.0.113.7/jobs',
  'Mobile Developer 2026, Call Centre Agent 123456, <input type="password" name="password">',
])('leaves %s', (text) => {
  expect(redact(text)).toBe(text);
});

test('placeholders can be generic, or hashed so that equal values stay equal under one key', async () => {
  const text = 'a@example.org b@example.org a@example.org';
  const hashed = async (key) => (await redactorFor({ JOBFLEET_REDACT: 'hashed', JOBFLEET_REDACT_KEY: key }))(text);
  expect((await redactorFor({ JOBFLEET_REDACT: 'generic' }))(text)).toBe('[REDACTED] [REDACTED] [REDACTED]');
  expect(await hashed('one')).toMatch(/^(\[EMAIL_\w{10}\]) (?!\1)\[EMAIL_\w{10}\] \1$/);
  expect(await hashed('one')).not.toBe(await hashed('two'));
  expect(() => redactorFor({ JOBFLEET_REDACT: 'hashed' })).toThrow('JOBFLEET_REDACT_KEY');
});

test("a user's pattern gets its own name, cannot backtrack, and is named when it is wrong", async () => {
  const own = await redactorFor({
    JOBFLEET_REDACT_PATTERN_STAFF: 'EMP-\\d{5}',
    JOBFLEET_REDACT_PATTERN_X: '(a+)+b',
  });
  expect(own(`EMP-12345 ${'a'.repeat(5000)}`)).toBe(`[STAFF] ${'a'.repeat(5000)}`);
  await expect(redactorFor({ JOBFLEET_REDACT_PATTERN_STAFF: '(' })).rejects.toThrow('JOBFLEET_REDACT_PATTERN_STAFF');
});

test.each(['a', '1', '1 ', 'a.', 'a@', 'eyJ', 'a:', '<b>', 'tel ', 'sk-', 'AB12 ', '://', 'token'])(
  'gets through a megabyte of "%s", which quadratic time would not',
  (unit) => {
    const text = unit.repeat(2 ** 20 / unit.length);
    expect(redact(`${text} ana@example.org`).endsWith(' [EMAIL]')).toBe(true);
  },
);
