import type { Lobby } from '@crosscade/core/client';
import { myOffer, TAGLINE } from '@crosscade/core/client';
import type { Result } from '@crosscade/core/kernel';
import { DONE, refuse } from '@crosscade/core/kernel';
import { printable } from '@crosscade/core/protocol';
import type { Arcade, Opening } from '../arcade.ts';
import { arrive } from '../arrival.ts';
import { commandIn, Dialogue, ENDED } from './dialogue.ts';
import { LOBBY_HELP, lobbyNews, obeyInLobby } from './lobby.ts';
import { playMatch } from './match.ts';
import type { Wish } from './menu.ts';
import { askForAnotherName, menuLines, obeyInMenu } from './menu.ts';

async function playHere(arcade: Arcade, dialogue: Dialogue, { match, id }: Wish): Promise<Result<void>> {
  const table = arcade.openTable(match, id);
  if (!table.ok) return table;
  await playMatch(arcade, dialogue, table.value);
  return DONE;
}

/** Gives the match that the line asks for, if it asks for one. */
async function obey(arcade: Arcade, dialogue: Dialogue, line: string): Promise<Wish | void> {
  const words = commandIn(line);
  const inLobby = arcade.lounge && (await obeyInLobby(arcade.lounge, dialogue, words));
  const result = inLobby ? (inLobby.ok ? DONE : inLobby) : await obeyInMenu(arcade, dialogue, words);
  return result.ok ? result.value : dialogue.say(result.reason);
}

/** The menu and the lobby are one prompt. `once` ends it after a match, or when the invite that it waits on is gone. */
async function roam(arcade: Arcade, dialogue: Dialogue, once: boolean, invited: boolean): Promise<Result<unknown>> {
  let played = false;
  while (!dialogue.interrupted) {
    const lobby = arcade.lobby.current;
    if (lobby?.connection === 'closed') return refuse(lobby.notice ?? 'The lounge has closed: join it again.');
    if (played && once) break;
    if (played) dialogue.say(...menuLines(arcade));
    played = false;
    if (lobby?.table) {
      await playMatch(arcade, dialogue, lobby.table);
      played = true;
    } else if (lobby && myOffer(lobby) && !dialogue.interactive) {
      // The lines that follow are the moves of the match to come.
      await dialogue.wait();
    } else if (invited && !dialogue.interactive) {
      return refuse('The invite was not taken up in time: run the command again for a new one.');
    } else {
      const stopWatching = arcade.watchLobby();
      const line = await dialogue.poll();
      if (line === ENDED || (line !== null && commandIn(line)[0] === 'quit')) break;
      const wish = line === null ? undefined : await obey(arcade, dialogue, line);
      if (wish || arcade.lounge?.current.table) stopWatching();
      const result = wish && (await playHere(arcade, dialogue, wish));
      if (result && !result.ok) dialogue.say(result.reason);
      played = result?.ok ?? false;
    }
  }
  return DONE;
}

async function begin(arcade: Arcade, dialogue: Dialogue, opening: Opening): Promise<Result<unknown>> {
  if (opening.at === 'table')
    return playHere(arcade, dialogue, { match: arcade.newMatch(opening.choices, opening.seed) });
  const invite = opening.at === 'lounge' ? opening.invite : undefined;
  if (opening.at === 'menu') dialogue.say(`Crosscade. ${TAGLINE}.`);
  if (opening.address) {
    const arrival = await arrive(arcade, opening.address, askForAnotherName(dialogue), invite);
    if (!arrival.ok) return arrival;
  }
  if (!arcade.lounge?.current.table && !invite)
    dialogue.say(...(opening.at === 'menu' ? menuLines(arcade) : LOBBY_HELP));
  return roam(arcade, dialogue, !dialogue.interactive || invite !== undefined, invite !== undefined);
}

/** Runs the arcade in lines, until the player leaves it or a piped series is over. */
export async function attend(arcade: Arcade, opening: Opening): Promise<Result<unknown>> {
  const dialogue = new Dialogue(arcade.world);
  let before: Lobby | null = null;
  const stopHearing = arcade.lobby.subscribe((lobby) => {
    if (lobby) dialogue.say(...lobbyNews(before, lobby));
    before = lobby;
    dialogue.wake();
  });
  let warned: string | null = null;
  arcade.shelf.warning.subscribe((warning) => {
    if (warning !== null && warning !== warned) arcade.world.stderr.write(`${printable(warning)}\n`);
    warned = warning;
  });
  try {
    const result = await begin(arcade, dialogue, opening);
    if (result.ok && dialogue.interactive) dialogue.say('Thanks for playing Crosscade!');
    return result;
  } finally {
    stopHearing();
    dialogue.close();
  }
}
