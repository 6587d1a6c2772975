import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

const MINUTE = 60_000;
const TESTS = '**/*.test.{ts,tsx}';
const NEED_SERVICES = ['packages/{store,queue,harvest,browser,agent}', 'apps', 'test/services'];

function project(name: string, folders: string[], except: string[], timeout: number): TestProjectInlineConfiguration {
  const include = folders.map((folder) => `${folder}/${TESTS}`);
  const exclude = ['**/node_modules', ...except].map((folder) => `${folder}/**`);
  return { test: { name, include, exclude, testTimeout: timeout, hookTimeout: timeout } };
}

export default defineConfig({
  test: {
    maxWorkers: 2,
    teardownTimeout: MINUTE,
    globalSetup: 'test/services/global-setup.ts',
    projects: [
      project('unit', ['packages', 'scripts', 'test'], [...NEED_SERVICES, 'test/e2e'], MINUTE),
      project('services', NEED_SERVICES, [], 3 * MINUTE),
      project('e2e', ['test/e2e'], [], 10 * MINUTE),
    ],
  },
});
