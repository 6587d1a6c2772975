import { defineConfig, type TestUserConfig } from 'vitest/config';

const MINUTE = 60_000;
const NEED_SERVICES = ['packages/{store,export,queue,harvest,browser,agent}', 'apps', 'test/services'];

function suite(name: string, folders: string[], except: string[], timeout: number): TestUserConfig {
  const include = folders.map((folder) => `${folder}/**/*.test.{ts,tsx}`);
  const exclude = ['**/node_modules', ...except].map((folder) => `${folder}/**`);
  return { name, include, exclude, testTimeout: timeout, hookTimeout: timeout };
}

export default defineConfig({
  test: {
    maxWorkers: 2,
    teardownTimeout: MINUTE,
    globalSetup: 'test/services/global-setup.ts',
    projects: [
      { test: suite('unit', ['packages', 'scripts', 'test'], [...NEED_SERVICES, 'test/e2e'], MINUTE) },
      { test: suite('services', NEED_SERVICES, [], 3 * MINUTE) },
      { test: { ...suite('e2e', ['test/e2e'], [], 10 * MINUTE), globalSetup: 'test/services/build-setup.ts' } },
    ],
  },
});
