import { serveRelay } from './relay.ts';

serveRelay((_entry, tell) => tell());
