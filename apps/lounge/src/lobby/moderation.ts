// A host's orders about one player, who need not be here.
import type { Result } from '@crosscade/core/kernel';
import { DONE } from '@crosscade/core/kernel';
import type { Me, Order } from '@crosscade/core/protocol';
import { goodbye, parseName, refusal } from '@crosscade/core/protocol';
import type { Services } from '../services.ts';
import type { Player } from '../store/player-store.ts';
import { meOf } from './presence.ts';

type PlayerOrder = Order & { act: 'rename' | 'mute' | 'remove' | 'erase' | 'merge' | 'host' };

async function change(
  services: Services,
  player: Player,
  changes: Partial<Pick<Me, 'host' | 'muted'>>,
): Promise<Result<void>> {
  await services.ports.store.changePlayer(player.id, changes);
  services.announce(meOf({ ...player, ...changes }));
  return DONE;
}

async function rename({ names, offers }: Services, player: Player, typed: string): Promise<Result<void>> {
  const name = parseName(typed);
  const renamed = name.ok ? await names.rename(player, name.value) : name;
  if (renamed.ok) offers.closeAllOf(player.id);
  return renamed;
}

/** Reading the house rules again is what sends the player away, on whichever node they are. */
async function remove({ ports, offers, matches, slowMatches }: Services, { id }: Player): Promise<Result<void>> {
  await ports.store.remove(id, ports.date());
  offers.closeAllOf(id);
  await (await matches.loadSeatOf(id))?.dismiss(id, { removed: true });
  await slowMatches.forfeitAll(id);
  return DONE;
}

/** Their matches go too, since a log holds names and typed words. Whoever still sits at one is shown out first. */
async function erase(services: Services, player: Player): Promise<Result<void>> {
  const { ports, presence, matches } = services;
  await remove(services, player);
  presence.dismiss(player.id, goodbye('removed'));
  const theirs = await ports.store.matchesNaming(player.id);
  for (const id of theirs) {
    const match = (await ports.store.isOpen(id)) ? await matches.load(id) : null;
    for (const rival of match?.seats.seated ?? []) await match?.dismiss(rival);
  }
  await ports.store.dropMatches(theirs);
  await ports.store.erasePlayer(player.id);
  return DONE;
}

/** A match in play names its players in its log, so a player who is in one cannot become another yet. */
async function merge(services: Services, newer: Player, into: string): Promise<Result<void>> {
  const { ports, offers, matches } = services;
  const older = await ports.store.player(into);
  if (!older) return refusal('no-such-player');
  if (older.id === newer.id) return refusal('same-player');
  const removed = [newer, older].find((player) => player.removed !== null);
  if (removed) return refusal('is-removed', removed.name);
  await matches.loadSeatOf(newer.id);
  if (!(await matches.free(newer.id))) return refusal('player-busy', newer.name);
  for (const { id } of [newer, older]) offers.closeAllOf(id);
  const joined = (await ports.store.merge(newer.id, older.id)) && (await ports.store.player(older.id));
  if (!joined) return refusal('player-busy', newer.name);
  await services.contests.handOver(newer.id, older.id);
  // The older one's name may have lapsed, and even have gone to the newer.
  const { player } = await services.names.restore(joined);
  const news = { type: 'merged', from: newer.id, player: meOf(player), tokenHash: player.tokenHash } as const;
  ports.peers.tell(news);
  await services.mergePlayer(news);
  return DONE;
}

export async function moderate(services: Services, host: Me, order: PlayerOrder): Promise<Result<void>> {
  const player = await services.ports.store.player(order.player);
  if (!player) return refusal('no-such-player');
  switch (order.act) {
    case 'rename':
      return rename(services, player, order.name);
    case 'merge':
      return merge(services, player, order.into);
    case 'mute':
      return player.host ? refusal('is-host', player.name) : change(services, player, { muted: order.muted });
    case 'remove':
    case 'erase':
      return player.host ? refusal('is-host', player.name) : { remove, erase }[order.act](services, player);
    case 'host':
      if (player.id === host.id) return order.host ? DONE : refusal('own-role');
      if (player.removed !== null) return refusal('is-removed', player.name);
      return change(services, player, { host: order.host, muted: player.muted && !order.host });
  }
}
