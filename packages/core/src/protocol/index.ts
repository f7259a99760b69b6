export * from './from-lounge.ts';
export * from './limits.ts';
export * from './name.ts';
export type { FrontEnd, LobbyEntry, Offer, Person } from './parts.ts';
export * from './to-lounge.ts';
export { printable } from '../kernel/text.ts';
