// The service worker. It keeps one whole build, and leaves every other request to the network.
import { clientsClaim, setCacheNameDetails } from 'workbox-core';
import { addPlugins, cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;

interface InstallEvent extends ExtendableEvent {
  addRoutes?(rules: readonly { condition: { urlPattern: string }; source: 'cache' | 'network' }[]): Promise<void>;
}

/** Taking over deletes the old build's files, which a game in another tab may yet ask for. */
async function takeOverIfAlone(): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1) await self.skipWaiting();
}

/** The browser's own look in the cache heeds a host's Vary, and would miss a file that is there. */
function withoutVary(response: Response): Response {
  const copy = new Response(response.body, response);
  copy.headers.delete('vary');
  return copy;
}

setCacheNameDetails({ prefix: 'crosscade' });
cleanupOutdatedCaches();
addPlugins([{ fetchDidSucceed: ({ response }) => Promise.resolve(withoutVary(response)) }]);

// Chromium hands over by stopping the old worker. A request at that moment would start it again, and put the handover
// off until it next falls idle, perhaps into a game. So what an open page asks for goes round the worker.
self.addEventListener('install', (event: InstallEvent) => {
  void event.addRoutes?.([
    { condition: { urlPattern: 'assets/*' }, source: 'cache' },
    { condition: { urlPattern: 'lounge.json' }, source: 'network' },
  ]);
});

// A link that has been through a messenger comes with a query, which means nothing to the app.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
clientsClaim();

// A page's only message is that it has nothing to lose by a reload.
self.addEventListener('message', (event) => event.waitUntil(takeOverIfAlone()));
