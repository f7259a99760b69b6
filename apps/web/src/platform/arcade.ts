import { DocumentStore, loadSettings, traceStorage } from '@crosscade/client';
import { createContext } from 'svelte';
import { Announcer } from './announcer.svelte.ts';
import { delay } from './clock.ts';
import { DebugLog } from './debug-log.ts';
import { servingLounge } from './lounge-probe.ts';
import { OfflineCopy } from './offline-copy.svelte.ts';
import { Preferences } from './preferences.svelte.ts';
import { Router } from './router.svelte.ts';
import { SoundPlayer } from './sound-player.ts';
import { browserStorage } from './storage.ts';
import { LoungeSearch, TabSession } from './tab-session.svelte.ts';

/** A lounge that answers within a blink is on the first screen, which then does not shift under a finger. */
const HEAD_START = 200;

/** What lives as long as the page, and is there for every screen. */
export interface Arcade {
  readonly documents: DocumentStore;
  readonly preferences: Preferences;
  readonly router: Router;
  readonly announcer: Announcer;
  readonly sounds: SoundPlayer;
  readonly log: DebugLog;
  readonly offline: OfflineCopy;
  readonly search: LoungeSearch;
  /** Null on a static host, and until a lounge has answered: read it afresh, and keep no copy. */
  readonly lounge: TabSession | null;
}

export const [getArcade, setArcade] = createContext<Arcade>();

/** Null until the player has given one. */
export const givenName = ({ lounge, preferences }: Arcade): string | null =>
  lounge?.nameInUse ?? preferences.settings.name;

/** Whose history a match on this device goes into. */
export const playerName = (arcade: Arcade): string => givenName(arcade) ?? 'Player 1';

export async function openArcade(): Promise<Arcade> {
  const documents = new DocumentStore(browserStorage());
  const log = new DebugLog();
  traceStorage(documents.warning, log.trace);
  const answer = servingLounge();
  const headStart = delay(HEAD_START);
  const preferences = new Preferences(documents, await loadSettings(documents));
  const router = new Router();
  const search = new LoungeSearch(answer, (serving) => {
    const lounge = new TabSession(serving, documents, preferences, log.trace);
    // A link that moves a player here says who they are, whoever used this browser before.
    if (router.route.screen !== 'resume') void lounge.resume();
    return lounge;
  });
  await Promise.race([search.ended, headStart]);
  return {
    documents,
    preferences,
    router,
    announcer: new Announcer(),
    sounds: new SoundPlayer(() => preferences.settings.sound),
    log,
    offline: new OfflineCopy(),
    search,
    get lounge() {
      return search.found;
    },
  };
}
