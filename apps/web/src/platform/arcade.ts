import { loadSettings, Shelf, traceStorage } from '@crosscade/core/client';
import { createContext } from 'svelte';
import { Announcer } from './announcer.svelte.ts';
import { Logbook } from './logbook.ts';
import { servingLounge } from './lounge-probe.ts';
import { LoungeVisit } from './lounge-visit.svelte.ts';
import { Preferences } from './preferences.svelte.ts';
import { Router } from './router.svelte.ts';
import { Speaker } from './speaker.ts';
import { browserStorage } from './storage.ts';

/** What lives as long as the page, and is there for every screen. */
export interface Arcade {
  readonly shelf: Shelf;
  readonly preferences: Preferences;
  readonly router: Router;
  readonly announcer: Announcer;
  readonly speaker: Speaker;
  readonly logbook: Logbook;
  /** Null on a static host. */
  readonly lounge: LoungeVisit | null;
}

export const [getArcade, setArcade] = createContext<Arcade>();

/** Whose history a match on this device goes into. */
export const playerName = ({ lounge, preferences }: Arcade): string =>
  lounge?.name ?? preferences.settings.name ?? 'Player 1';

export async function openArcade(): Promise<Arcade> {
  const shelf = new Shelf(browserStorage());
  const logbook = new Logbook();
  traceStorage(shelf.warning, logbook.trace);
  const [settings, serving] = await Promise.all([loadSettings(shelf), servingLounge()]);
  const preferences = new Preferences(shelf, settings);
  const lounge = serving && new LoungeVisit(serving, shelf, preferences, logbook.trace);
  const router = new Router();
  // A link that moves a player here says who they are, whoever used this browser before.
  if (router.route.screen !== 'resume') void lounge?.resume();
  const speaker = new Speaker(() => preferences.settings.sound);
  return { shelf, preferences, router, announcer: new Announcer(), speaker, logbook, lounge };
}
