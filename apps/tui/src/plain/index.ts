import type { Lobby, SomeTable } from '@crosscade/client';
import {
  challengesToMe,
  holdsSeat,
  inTournament,
  isEntered,
  isLasting,
  isSlowMatch,
  myOffer,
  openReplay,
  TAGLINE,
  tournamentsIn,
} from '@crosscade/client';
import type { Refusal, Result } from '@crosscade/core/kernel';
import { DONE, ok, refuse, unwrap } from '@crosscade/core/kernel';
import type { Arcade, Opening } from '../arcade.ts';
import { arrive, introduce, needsIntroducing } from '../arrival.ts';
import { openTable } from '../local-table.ts';
import { newMatch } from '../new-match.ts';
import { tutorialTable } from '../tutorials.ts';
import { printWarnings } from '../warnings.ts';
import { farewellAtRandom } from '../wording.ts';
import { classNews, sayResults } from './class-round.ts';
import { runLoungeCommand } from './commands.ts';
import { openDaily, sayDay } from './daily.ts';
import { commandIn, Dialogue, ENDED } from './dialogue.ts';
import { NEEDS_A_SCREEN, needsAScreen } from './games.ts';
import { linePrompts, mayQuit, warnOnInterrupt } from './joining.ts';
import { declineUnplayable, inLobby, LOBBY_WELCOME } from './lobby.ts';
import { lobbyNews } from './lobby-news.ts';
import { playMatch } from './match.ts';
import { menuLines, noTable, runMenuCommand } from './menu.ts';
import { slowCommand } from './slow-matches.ts';
import { sayTournament } from './tournament.ts';

/** What a stay at the prompt comes to: a match to play, or null when the player is done. */
type Next = Result<SomeTable | null>;

/** Being sent away ends the stay, except for a host, whose lounge has to go on. */
function partingWith(arcade: Arcade, dialogue: Dialogue): Refusal | null {
  const lobby = arcade.session.current.lobby;
  if (lobby?.connection !== 'closed') return null;
  if (!arcade.hosted) return refuse(lobby.notice ?? 'The lounge has closed: join it again.');
  const reason = arcade.takeNotice();
  if (reason !== null) dialogue.say(reason, 'Your lounge stays open until you quit.');
  return null;
}

/** Gives the table that the line has opened on this device, if it has opened one. */
async function runLine(arcade: Arcade, dialogue: Dialogue, line: string): Promise<SomeTable | null> {
  const words = commandIn(line);
  const answer = await runLoungeCommand(arcade, dialogue, inLobby, words);
  const result = answer ? noTable(answer) : await runMenuCommand(arcade, dialogue, words);
  if (result.ok) return result.value;
  dialogue.say(result.reason);
  return null;
}

/** A script's next lines are its moves, so they wait for its seat. */
const awaitsFixture = (lobby: Lobby): boolean =>
  tournamentsIn(lobby).some(
    (one) =>
      isEntered(one) &&
      one.closingDays === null &&
      !one.terms.days &&
      (one.phase !== 'open' || one.organiser !== lobby.me.id),
  );

/** The menu and the lobby are one prompt. A script that is `inviting` has only moves to give, so none of it is read. */
async function nextTable(arcade: Arcade, dialogue: Dialogue, inviting: boolean): Promise<Next> {
  while (!dialogue.interrupted) {
    const parting = partingWith(arcade, dialogue);
    if (parting) return parting;
    const lobby = arcade.lounge?.current;
    if (lobby?.table) return ok(lobby.table);
    if (lobby && !dialogue.interactive) {
      const listIsDue = lobby.total === 0;
      if (myOffer(lobby) || listIsDue || awaitsFixture(lobby)) {
        await dialogue.wait();
        continue;
      }
      if (inviting && lobby.offers.some(isLasting)) return ok(null);
      if (inviting) return refuse('The invite has lapsed: run the command again for a new one.');
    }
    const line = await dialogue.poll();
    if (line === null) continue;
    if (line === ENDED) break;
    if (commandIn(line)[0] === 'quit') {
      if (await mayQuit(arcade, dialogue)) break;
      continue;
    }
    const table = await runLine(arcade, dialogue, line);
    if (table) return ok(table);
  }
  return ok(null);
}

async function promptLoop(arcade: Arcade, dialogue: Dialogue, inviting: boolean): Promise<Result<unknown>> {
  for (;;) {
    const stopWatching = arcade.session.watchLobby();
    const next = await nextTable(arcade, dialogue, inviting);
    stopWatching();
    if (!next.ok || !next.value) return next;
    const { contest } = next.value.current;
    // A class round seats everybody, whether or not they have a screen for its game.
    if (contest !== undefined && needsAScreen(next.value.game)) {
      dialogue.say(NEEDS_A_SCREEN);
      await arcade.session.leaveTable(next.value);
      continue;
    }
    const played = await playMatch(arcade, dialogue, next.value);
    if (!played.ok) return played;
    const { lounge } = arcade;
    if (contest !== undefined && lounge && holdsSeat(next.value.current) && !lounge.current.table)
      await (inTournament(next.value.current) ? sayTournament : sayResults)({ arcade, dialogue, lounge }, contest);
    if (lounge && isSlowMatch(next.value.current) && !lounge.current.table)
      await slowCommand({ arcade, dialogue, lounge }, '');
    const parting = partingWith(arcade, dialogue);
    if (parting) return parting;
    if (next.value.current.playback && !dialogue.interactive) continue;
    const challenged = dialogue.interactive && ![next.value, null].includes(arcade.lounge?.current.table ?? null);
    if (
      challenged ||
      ((inTournament(next.value.current) || isSlowMatch(next.value.current)) && !inviting && !dialogue.interrupted)
    )
      continue;
    if (inviting || !dialogue.interactive || dialogue.interrupted) return DONE;
    dialogue.say(...menuLines(arcade));
  }
}

async function begin(arcade: Arcade, dialogue: Dialogue, opening: Opening): Promise<Result<unknown>> {
  const invite = opening.at === 'lounge' ? opening.invite : undefined;
  const asked = opening.at === 'table' ? opening.choices.terms : invite;
  if (asked && needsAScreen(asked.game)) return refuse(NEEDS_A_SCREEN);
  if (opening.at === 'menu') dialogue.say(`Crosscade. ${TAGLINE}.`);
  if (opening.address) {
    const arrival = await arrive(arcade, opening.address, linePrompts(dialogue), invite);
    if (!arrival.ok) return arrival;
  }
  if (opening.at === 'table') {
    if (needsIntroducing(arcade, opening.choices)) await introduce(arcade, linePrompts(dialogue));
    return playMatch(
      arcade,
      dialogue,
      unwrap(openTable(arcade, await newMatch(arcade, opening.choices, opening.seed))),
    );
  }
  if (opening.at === 'daily' && opening.game) {
    const table = await openDaily(arcade, opening.game, opening.day);
    return table.ok ? playMatch(arcade, dialogue, table.value) : table;
  }
  if (opening.at === 'daily') {
    await sayDay(arcade, dialogue, opening.day);
    return dialogue.interactive ? promptLoop(arcade, dialogue, false) : DONE;
  }
  if (opening.at === 'tutorial') return playMatch(arcade, dialogue, await tutorialTable(arcade, opening.game));
  if (opening.at === 'replay') {
    const table = openReplay(opening.replay, arcade.world.clock);
    return table.ok ? playMatch(arcade, dialogue, table.value) : table;
  }
  const choosing = !invite && !arcade.lounge?.current.table;
  if (choosing) dialogue.say(...(opening.at === 'menu' ? menuLines(arcade) : LOBBY_WELCOME));
  const [{ lounge }, tournament] = [arcade, opening.address?.tournament];
  const shown = choosing && lounge && tournament ? await sayTournament({ arcade, dialogue, lounge }, tournament) : DONE;
  if (!shown.ok) dialogue.say(shown.reason);
  return promptLoop(arcade, dialogue, invite !== undefined);
}

/** Runs the arcade in lines, until the player leaves it or a piped series is over. */
export async function runArcade(arcade: Arcade, opening: Opening): Promise<Result<unknown>> {
  const dialogue = new Dialogue(arcade.world);
  let before: Lobby | null = null;
  const stopHearing = arcade.session.subscribe(({ lobby }) => {
    if (lobby === before) return;
    if (lobby) dialogue.say(...lobbyNews(before, lobby));
    if (arcade.lounge) dialogue.say(...classNews(arcade.lounge, before));
    const challenged = (seen: Lobby | null): number => (seen ? challengesToMe(seen).length : 0);
    if (challenged(lobby) > challenged(before) && arcade.settings.sound) dialogue.ring();
    if (arcade.lounge) declineUnplayable(arcade.lounge, before);
    before = lobby;
    dialogue.wake();
  });
  warnOnInterrupt(arcade, dialogue);
  printWarnings(arcade.documents, arcade.world);
  try {
    const result = await begin(arcade, dialogue, opening);
    if (result.ok && dialogue.interactive) dialogue.say(farewellAtRandom().words);
    return result;
  } finally {
    stopHearing();
    dialogue.close();
  }
}
