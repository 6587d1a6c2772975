import { greenhouse } from './greenhouse.ts';

export { makeBoard, type PracticeAts, type PracticeBoard } from './board.ts';

/** By provider id. For example: `serveProxy(ats.greenhouse.hosts([makeBoard(100)]))`. */
export const ats = { greenhouse };
