import type { Address, LoungeClient, Terms } from '@crosscade/core/client';
import type { Result } from '@crosscade/core/kernel';
import { DONE } from '@crosscade/core/kernel';
import type { Arcade } from './arcade.ts';

/** Says why a name will not do, and gives another, or null when the player has none to give. */
export type AskName = (reason: string) => Promise<string | null>;

async function enterLounge(arcade: Arcade, url: string, askName: AskName): Promise<Result<LoungeClient>> {
  let entry = await arcade.enter(url);
  while (!entry.ok && entry.aboutName) {
    const name = await askName(entry.reason);
    if (name === null) break;
    entry = await arcade.enter(url, name);
  }
  return entry;
}

/** Enters a lounge, then takes up the invite in the address or makes one. A match under way comes before a new invite. */
export async function arrive(
  arcade: Arcade,
  address: Address,
  askName: AskName,
  invite?: Terms,
): Promise<Result<unknown>> {
  const entry = await enterLounge(arcade, address.url, askName);
  if (!entry.ok) return entry;
  const lounge = entry.value;
  const { table } = lounge.current;
  if (table?.current.series.over && (invite || address.code)) await arcade.leave(table);
  if (invite) return lounge.current.table ? DONE : lounge.invite(invite);
  return address.code === null ? DONE : lounge.accept(address.code);
}
