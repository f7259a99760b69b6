import type { Lobby, SomeTable } from '@crosscade/core/client';
import { myOffer, openReplay, TAGLINE } from '@crosscade/core/client';
import type { Refusal, Result } from '@crosscade/core/kernel';
import { DONE, ok, refuse, unwrap } from '@crosscade/core/kernel';
import type { Arcade, Opening } from '../arcade.ts';
import { arrive } from '../arrival.ts';
import { tutorialTable } from '../tutorials.ts';
import { printWarnings } from '../warnings.ts';
import { farewellAtRandom } from '../wording.ts';
import { commandIn, Dialogue, ENDED } from './dialogue.ts';
import { NEEDS_A_SCREEN, needsAScreen } from './games.ts';
import { declineUnplayable, LOBBY_HELP, lobbyNews, obeyInLobby } from './lobby.ts';
import { playMatch } from './match.ts';
import { askForAnotherName, menuLines, noTable, obeyInMenu } from './menu.ts';

/** What a stay at the prompt comes to: a match to play, or null when the player is done. */
type Next = Result<SomeTable | null>;

const sentAway = ({ notice }: Lobby): Refusal => refuse(notice ?? 'The lounge has closed: join it again.');

/** Gives the table that the line has opened on this device, if it has opened one. */
async function obey(arcade: Arcade, dialogue: Dialogue, line: string): Promise<SomeTable | null> {
  const words = commandIn(line);
  const inLobby = arcade.lounge && (await obeyInLobby(arcade.lounge, dialogue, words));
  const result = inLobby ? noTable(inLobby) : await obeyInMenu(arcade, dialogue, words);
  if (result.ok) return result.value;
  dialogue.say(result.reason);
  return null;
}

/** The menu and the lobby are one prompt. A script that is `inviting` has only moves to give, so none of it is read. */
async function nextTable(arcade: Arcade, dialogue: Dialogue, inviting: boolean): Promise<Next> {
  while (!dialogue.interrupted) {
    const lobby = arcade.lobby.current;
    if (lobby?.connection === 'closed') return sentAway(lobby);
    if (lobby?.table) return ok(lobby.table);
    if (lobby && !dialogue.interactive) {
      const listIsDue = lobby.total === 0;
      if (myOffer(lobby) || listIsDue) {
        await dialogue.wait();
        continue;
      }
      if (inviting) return refuse('The invite has lapsed: run the command again for a new one.');
    }
    const line = await dialogue.poll();
    if (line === null) continue;
    if (line === ENDED || commandIn(line)[0] === 'quit') break;
    const table = await obey(arcade, dialogue, line);
    if (table) return ok(table);
  }
  return ok(null);
}

async function roam(arcade: Arcade, dialogue: Dialogue, inviting: boolean): Promise<Result<unknown>> {
  for (;;) {
    const stopWatching = arcade.watchLobby();
    const next = await nextTable(arcade, dialogue, inviting);
    stopWatching();
    if (!next.ok || !next.value) return next;
    const played = await playMatch(arcade, dialogue, next.value);
    if (!played.ok && (!dialogue.interactive || next.value === arcade.resumed)) return played;
    if (!played.ok) dialogue.say(played.reason);
    const lobby = arcade.lobby.current;
    if (lobby?.connection === 'closed') return sentAway(lobby);
    if (next.value.current.playback && !dialogue.interactive) continue;
    if (inviting || !dialogue.interactive || dialogue.interrupted) return DONE;
    dialogue.say(...menuLines(arcade));
  }
}

async function begin(arcade: Arcade, dialogue: Dialogue, opening: Opening): Promise<Result<unknown>> {
  const invite = opening.at === 'lounge' ? opening.invite : undefined;
  const asked = opening.at === 'table' ? opening.choices.terms : invite;
  if (asked && needsAScreen(asked.game)) return refuse(NEEDS_A_SCREEN);
  if (opening.at === 'table')
    return playMatch(arcade, dialogue, unwrap(arcade.openTable(arcade.newMatch(opening.choices, opening.seed))));
  if (opening.at === 'tutorial') return playMatch(arcade, dialogue, await tutorialTable(arcade, opening.game));
  if (opening.at === 'replay') {
    const table = openReplay(opening.replay, arcade.world.clock);
    return table.ok ? playMatch(arcade, dialogue, table.value) : table;
  }
  if (opening.at === 'menu') dialogue.say(`Crosscade. ${TAGLINE}.`);
  if (opening.address) {
    const arrival = await arrive(arcade, opening.address, askForAnotherName(dialogue), invite);
    if (!arrival.ok) return arrival;
  }
  const choosing = !invite && !arcade.lounge?.current.table;
  if (choosing) dialogue.say(...(opening.at === 'menu' ? menuLines(arcade) : LOBBY_HELP));
  return roam(arcade, dialogue, invite !== undefined);
}

/** Runs the arcade in lines, until the player leaves it or a piped series is over. */
export async function attend(arcade: Arcade, opening: Opening): Promise<Result<unknown>> {
  const dialogue = new Dialogue(arcade.world);
  let before: Lobby | null = null;
  const stopHearing = arcade.lobby.subscribe((lobby) => {
    if (lobby) dialogue.say(...lobbyNews(before, lobby));
    if (arcade.lounge) declineUnplayable(arcade.lounge, before);
    before = lobby;
    dialogue.wake();
  });
  printWarnings(arcade.shelf, arcade.world);
  try {
    const result = await begin(arcade, dialogue, opening);
    if (result.ok && dialogue.interactive) dialogue.say(farewellAtRandom().words);
    return result;
  } finally {
    stopHearing();
    dialogue.close();
  }
}
