import type { Address, LoungeClient, Terms } from '@crosscade/core/client';
import { catalog } from '@crosscade/core/client';
import type { Result } from '@crosscade/core/kernel';
import { DONE, refuse } from '@crosscade/core/kernel';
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

/** Enters a lounge, then takes up the invite in the address or makes one. The same command again resumes its match. */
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
  const seat = lounge.current.table;
  if (invite && seat && seat.game !== invite.game) {
    return refuse(
      `You are still in a match of ${catalog[seat.game].title}: "crosscade join ${address.url}" leads back to it.`,
    );
  }
  if (invite) return seat ? DONE : lounge.invite(invite);
  return address.code === null ? DONE : lounge.accept(address.code);
}
