// What a host can do about one player, who need not be here.
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { LobbyEntry } from '@crosscade/core/protocol';
import { likenessOf } from '@crosscade/core/protocol';
import type { Button, LobbyAction, Outcome } from './action.ts';
import { withConsent } from './action.ts';
import type { Host, OrderRow } from './host-controls.ts';
import { giveOrder, orderButton } from './host-controls.ts';

/** Where several have gone by one name, this is whoever is here, or else was here last. */
export async function playerCalled(
  lounge: Pick<Host, 'search'>,
  name: string,
  away?: boolean,
): Promise<Result<LobbyEntry>> {
  const player = (await lounge.search(name, away)).find((found) => likenessOf(found.name) === likenessOf(name));
  return player ? ok(player) : refuse(`Nobody in this lounge is called "${name}".`);
}

/** Those who have left, by part of a name. Only a host's search finds them. */
export const absentPlayers = async (lounge: Host, part = ''): Promise<LobbyEntry[]> =>
  (await lounge.search(part)).filter(({ seen }) => seen !== undefined);

async function merge(lounge: Host, newcomer: LobbyEntry, name: string): Outcome {
  const old = await playerCalled(lounge, name);
  if (!old.ok) return old;
  return giveOrder(
    lounge,
    { act: 'merge', player: newcomer.id, into: old.value.id },
    `${newcomer.name} is ${old.value.name} again.`,
  );
}

export function playerActions(lounge: Host, entry: LobbyEntry): LobbyAction[] {
  const { id: player, name, host = false, muted = false, removed = false } = entry;
  const guest = !host && !removed;
  const order = (...row: OrderRow): Button => orderButton(lounge, ...row);
  const hidden = `${name} is removed, and their results are hidden until you readmit them.`;
  const remove = order('remove', 'Remove', guest, { act: 'remove', player }, hidden);
  const erase = order('erase', 'Erase for good', !host, { act: 'erase', player }, `${name} is erased.`);
  const promote = order('promote', 'Make a host', guest, { act: 'host', player, host: true }, `${name} is a host.`);
  const another = host && player !== lounge.current.me.id;
  return [
    {
      id: 'rename',
      label: 'Rename',
      applies: !removed,
      asks: 'text',
      title: `Rename ${name}`,
      field: 'New name',
      submit: 'Rename',
      initial: name,
      run: (typed) => giveOrder(lounge, { act: 'rename', player, name: typed }, `${name} is now ${typed}.`),
    },
    order('mute', 'Mute', guest && !muted, { act: 'mute', player, muted: true }, `${name} is muted.`),
    order('unmute', 'Unmute', guest && muted, { act: 'mute', player, muted: false }, `${name} may chat again.`),
    withConsent(
      remove,
      `Remove ${name}?`,
      `${name} loses any match under way, and their chat lines. Their results are hidden until you readmit them. For a while, newcomers from their address wait for you at the door.`,
    ),
    order('readmit', 'Readmit', removed, { act: 'readmit', player }, `${name} may come in again.`),
    {
      ...withConsent(
        erase,
        `Erase ${name} for good?`,
        `The lounge deletes their name, results, ratings and chat, and the replay of every match that they were in. This cannot be undone.`,
      ),
      rare: true,
    },
    {
      id: 'merge',
      label: 'This is somebody on a new device',
      applies: !removed,
      rare: true,
      asks: 'text',
      title: `Who is ${name}?`,
      about: `${name} becomes that player, with the results of both, and the old device is signed out. This cannot be undone.`,
      field: 'Their old name',
      submit: 'Join the two',
      initial: /^(.+) \d+$/.exec(name)?.[1],
      run: (typed) => merge(lounge, entry, typed),
    },
    {
      ...withConsent(
        promote,
        `Make ${name} a host?`,
        `${name} will have all your controls, and can take your role away.`,
      ),
      rare: true,
    },
    order('demote', 'Unmake host', another, { act: 'host', player, host: false }, `${name} is no longer a host.`),
  ];
}
