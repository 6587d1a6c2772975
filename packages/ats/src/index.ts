export { boardFromUrl } from './board-from-url.ts';
export { boardsInPage, type Sighting } from './boards-in-page.ts';
export { guessBoards } from './guess-boards.ts';
export type { Board, Identity, Pace, Provider } from './provider.ts';
export { PROVIDERS, providerOf } from './providers.ts';
