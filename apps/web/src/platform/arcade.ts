import { loadSettings, Shelf } from '@crosscade/core/client';
import { createContext } from 'svelte';
import { Announcer } from './announcer.svelte.ts';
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
  /** Null on a static host. */
  readonly lounge: LoungeVisit | null;
}

export const [getArcade, setArcade] = createContext<Arcade>();

export async function openArcade(): Promise<Arcade> {
  const shelf = new Shelf(browserStorage());
  const [settings, loungeUrl] = await Promise.all([loadSettings(shelf), servingLounge()]);
  const preferences = new Preferences(shelf, settings);
  const lounge = loungeUrl === null ? null : new LoungeVisit(loungeUrl, shelf, preferences);
  void lounge?.resume();
  const speaker = new Speaker(() => preferences.settings.sound);
  return { shelf, preferences, router: new Router(), announcer: new Announcer(), speaker, lounge };
}
