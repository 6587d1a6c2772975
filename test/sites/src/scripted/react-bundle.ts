import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

let bundle: string | undefined;

/** The React site's script, built on first use. */
export function reactBundle(): string {
  const entryPoints = [fileURLToPath(new URL('./react-app.ts', import.meta.url))];
  const define = { 'process.env.NODE_ENV': '"production"' };
  bundle ??= buildSync({ entryPoints, define, bundle: true, minify: true, write: false }).outputFiles[0]?.text ?? '';
  return bundle;
}
