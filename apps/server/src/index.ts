export { readTokens } from './access/tokens.ts';
export { checkExposure, type Server, type ServerOptions, startServer } from './start-server.ts';
