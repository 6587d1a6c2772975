export { modelAnswerSchema } from './answer.ts';
export { draftExtractor } from './draft-extractor.ts';
export { describePage, gistOf, INSTRUCTIONS } from './prompt.ts';
