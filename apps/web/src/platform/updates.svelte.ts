import { Workbox } from 'workbox-window';
import type { Arcade } from './arcade.ts';
import { delay } from './clock.ts';

/** Phones that join a lounge together fetch their offline copies at different times, after everybody's first screen. */
const IN_A_LOUNGE = { after: 10_000, spread: 50_000 };

/** Whether a reload would cost the player nothing. While storage fails, the page holds the only copy of a match. */
function isSafe({ router, lounge, documents }: Arcade): boolean {
  const lobby = lounge?.presence?.lobby;
  const { screen } = router.route;
  // A lounge that has been upgraded may turn the old page away, and reloading would only bring that page back.
  const turnedAway = !lobby && Boolean(lounge?.problem) && ['lobby', 'invite', 'table'].includes(screen);
  return (screen === 'menu' || turnedAway) && !lobby?.table && !lobby?.offers.length && !documents.warning.current;
}

/** A new build waits beside the old one, which goes on serving this page, until a safe moment. */
function followUpdates(arcade: Arcade, workbox: Workbox): void {
  let controlled = navigator.serviceWorker.controller !== null;
  let replaced = $state(false);
  const safe = $derived(isSafe(arcade));
  const connecting = $derived(arcade.search.pending || arcade.lounge?.resuming);

  // Being offline is the usual reason to fail, and the next look comes soon enough.
  const look = (): void => void workbox.update().catch(() => undefined);
  const offerTakeover = (): void => void (!connecting && isSafe(arcade) && workbox.messageSkipWaiting());

  document.addEventListener('visibilitychange', () => document.hidden || look());
  // A new build declines while another tab is open, and closing that one brings the player back here.
  addEventListener('focus', offerTakeover);
  workbox.addEventListener('waiting', offerTakeover);
  workbox.addEventListener('controlling', () => {
    replaced = controlled;
    controlled = true;
  });

  $effect.root(() => {
    $effect(() => {
      if (!safe) return;
      if (replaced) return void arcade.documents.settled().then(() => isSafe(arcade) && location.reload());
      offerTakeover();
      look();
    });
  });
}

const activated = (worker: ServiceWorker): Promise<boolean> =>
  new Promise((resolve) => {
    const look = (): void =>
      void (['activated', 'redundant'].includes(worker.state) && resolve(worker.state === 'activated'));
    worker.addEventListener('statechange', look);
    look();
  });

/** Whether the whole app is on the device now. */
async function fetchCopy(arcade: Arcade): Promise<boolean> {
  const workbox = new Workbox('./sw.js');
  const registration = await workbox.register({ immediate: true }).catch(() => undefined);
  const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
  if (!worker || !(await activated(worker))) return false;
  followUpdates(arcade, workbox);
  return true;
}

/** Keeps the app on the device, and up to date. Plain http has no service workers, so there it lasts only as long as the page. */
export async function keepOffline(arcade: Arcade): Promise<void> {
  const { offline, search } = arcade;
  if (!('serviceWorker' in navigator))
    return offline.offer(async () => (await import('./whole-app.ts')).loadWholeApp(), 'for this visit');
  offline.offer(() => fetchCopy(arcade), 'for good');
  if (navigator.serviceWorker.controller === null) {
    await search.ended;
    if (arcade.lounge) await delay(IN_A_LOUNGE.after + Math.random() * IN_A_LOUNGE.spread);
  }
  await offline.fetch();
}
