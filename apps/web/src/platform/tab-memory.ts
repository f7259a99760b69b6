/**
 * Settings are shared by all tabs, and these are not. `name` lets two tabs stay two players through a reload,
 * `moved` holds the lounge's word that this tab's player went to another device, `door` is from the link that a host
 * shows, and `former` is the name that the player last had in the lounge.
 */
type Fact = 'name' | 'moved' | 'door' | 'former';

export function recall(fact: Fact): string | null {
  try {
    return sessionStorage.getItem(`crosscade/${fact}`);
  } catch {
    return null;
  }
}

export function remember(fact: Fact, value: string | null): void {
  try {
    if (value === null) sessionStorage.removeItem(`crosscade/${fact}`);
    else sessionStorage.setItem(`crosscade/${fact}`, value);
  } catch {
    // The document store has already warned that nothing is saved.
  }
}
