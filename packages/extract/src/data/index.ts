export { jobPostingRows } from './job-posting.ts';
export { type DataCandidate, findDataCandidates } from './learn/candidates.ts';
export { type DataReading, replayData } from './replay.ts';
export { type DataRule, dataRuleSchema } from './rule.ts';
