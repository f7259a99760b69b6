// The service worker. It keeps one whole build, and leaves every other request to the network.
import { clientsClaim } from 'workbox-core';
import { precacheAndRoute } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;

/** Taking over deletes the old build's files, which a game in another tab may yet ask for. */
async function takeOverIfAlone(): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1) await self.skipWaiting();
}

// A link that has been through a messenger comes with a query, which means nothing to the app.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
clientsClaim();

// A page's only message is that it has nothing to lose by a reload.
self.addEventListener('message', (event) => event.waitUntil(takeOverIfAlone()));
