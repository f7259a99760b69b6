// Neither function knows what the app stores or where, so a sample holds whatever was really there.

export const dumpStorage = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const databases = [];
    for (const { name, version } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      const stores = {};
      for (const store of database.objectStoreNames) {
        const all = database.transaction(store).objectStore(store);
        const [keys, values] = await Promise.all([result(all.getAllKeys()), result(all.getAll())]);
        stores[store] = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
      }
      databases.push({ name, version, stores });
    }
    return { databases, localStorage: { ...localStorage }, sessionStorage: { ...sessionStorage } };
  });

/** The page must be at the app's origin, and not have run the app yet. */
export const restoreStorage = (page, dump) =>
  page.evaluate(async (dump) => {
    for (const { name, version, stores } of dump.databases) {
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => {
        for (const [store, entries] of Object.entries(stores)) {
          const all = opening.result.createObjectStore(store);
          for (const [key, value] of Object.entries(entries)) all.put(value, key);
        }
      };
      await new Promise((done) => (opening.onsuccess = done));
      opening.result.close();
    }
    Object.assign(localStorage, dump.localStorage);
    Object.assign(sessionStorage, dump.sessionStorage);
  }, dump);
