import { preloadScreens } from '../games/screens.ts';
import type { Arcade } from './arcade.ts';
import { delay } from './clock.ts';

/** Phones that join a lounge together fetch their offline copies at different times, after everybody's first screen. */
const IN_A_LOUNGE = { after: 10_000, spread: 50_000 };

/**
 * Chromium hands over by stopping the old worker. A request at that moment starts it again, and the handover then waits
 * until it next falls idle, perhaps into a game. So whatever a safe screen loads on demand is loaded first.
 */
const finishLoading = ({ lounge }: Arcade): Promise<unknown> =>
  Promise.allSettled([
    import('../screens/Unfinished.svelte'),
    lounge && import('../screens/lounge/LoungeScreen.svelte'),
    lounge?.presence && import('../screens/lounge/Usher.svelte'),
    lounge?.presence && preloadScreens(),
  ]);

/** Whether a reload would cost the player nothing. While storage fails, the page holds the only copy of a match. */
function isSafe({ router, lounge, shelf }: Arcade): boolean {
  const lobby = lounge?.presence?.lobby;
  const { screen } = router.route;
  // A lounge that has been upgraded may turn the old page away, and reloading would only bring that page back.
  const turnedAway = !lobby && Boolean(lounge?.refusal) && ['lobby', 'invite', 'table'].includes(screen);
  return (screen === 'menu' || turnedAway) && !lobby?.table && !lobby?.offers.length && !shelf.warning.current;
}

/** A new build waits beside the old one, which goes on serving this page, until a safe moment. */
function followUpdates(arcade: Arcade, registration: ServiceWorkerRegistration): void {
  const workers = navigator.serviceWorker;
  let controlled = workers.controller !== null;
  let waiting = $state.raw(registration.waiting);
  let replaced = $state(false);
  const safe = $derived(isSafe(arcade));
  const connecting = $derived(arcade.search.pending || arcade.lounge?.resuming);

  const watch = (): void =>
    registration.installing?.addEventListener('statechange', () => (waiting = registration.waiting));
  // Being offline is the usual reason to fail, and the next look comes soon enough.
  const look = (): void => void registration.update().catch(() => undefined);

  async function invite(): Promise<void> {
    if (!waiting || !safe || connecting) return;
    await finishLoading(arcade);
    if (isSafe(arcade)) waiting?.postMessage('safe');
  }

  watch();
  registration.addEventListener('updatefound', watch);
  document.addEventListener('visibilitychange', () => document.hidden || look());
  // A new build declines while another tab is open, and closing that one brings the player back here.
  addEventListener('focus', () => void invite());
  workers.addEventListener('controllerchange', () => {
    replaced = controlled;
    controlled = true;
  });

  $effect.root(() => {
    $effect(() => {
      if (!safe) return;
      if (replaced) return void arcade.shelf.settled().then(() => isSafe(arcade) && location.reload());
      if (waiting) void invite();
      else look();
    });
  });
}

/** Keeps the app on the device, and up to date. It fails on plain http, which has no service workers. */
export async function keepOffline(arcade: Arcade): Promise<void> {
  const workers = navigator.serviceWorker;
  if (workers.controller === null) {
    await arcade.search.ended;
    if (arcade.lounge) await delay(IN_A_LOUNGE.after + Math.random() * IN_A_LOUNGE.spread);
  }
  await workers.register('./sw.js');
  followUpdates(arcade, await workers.ready);
}
