// Settings are shared by all tabs. Keeping the name here too lets two tabs stay two players through a reload.
const KEY = 'crosscade/name';

export function tabName(): string | null {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function keepTabName(name: string): void {
  try {
    sessionStorage.setItem(KEY, name);
  } catch {
    // The shelf has already warned that nothing is saved.
  }
}
