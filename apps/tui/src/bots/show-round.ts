import type { PlayedDeal } from '@crosscade/ai/arena';
import { faultsIn, recordOfDeal } from '@crosscade/ai/arena';
import type { Replay, Table } from '@crosscade/client';
import { DEFAULT_SETTINGS, MatchController, openReplay, termsSchema } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { DONE, ok, printable, SEATS } from '@crosscade/core/kernel';
import { launch } from '../commands/launch.ts';
import { terminalGames } from '../games/registry.ts';
import type { World } from '../platform/world.ts';
import { hasTerminal } from '../platform/world.ts';
import type { Annotated, Note } from '../screens/match/margin.ts';
import type { LoggedRound, RoundNumber } from './arena-log.ts';
import { loadRound, pagesOf } from './arena-log.ts';
import { conditionsOf } from './arena-report.ts';
import { evidenceLines, linesIn } from './entrant.ts';

/** The replay's step 0 is the deal, so a move's number is its step. */
function notesOf({ moves, forfeit }: PlayedDeal<GameId>, names: readonly string[]): Note[] {
  const notes = moves.map(({ seat, notes: text = '' }, index) => ({
    step: index + 1,
    heading: `${names[seat]}, move ${index + 1}`,
    lines: linesIn(text),
  }));
  const last = forfeit && {
    step: moves.length + 1,
    heading: `${names[forfeit.seat]} forfeits`,
    lines: evidenceLines(forfeit).map((line) => line.trim().replace(/: +/, ': ')),
  };
  return [...notes.filter(({ lines }) => lines.length > 0), ...(last ? [last] : [])];
}

function annotated(logged: LoggedRound, date: number): Annotated[] {
  const { game, options, round, deals } = logged;
  return deals.map((deal, side) => {
    const names = deals.length > 1 ? logged.names.slice(side, side + 1) : logged.names;
    const replay: Replay = {
      date,
      terms: termsSchema.parse({ game, options, first: (round + 1) % names.length }),
      players: names.map((name) => ({ name })),
      rounds: [recordOfDeal(logged, deal, round)],
    };
    return { replay, title: 'Standard error', notes: notesOf(deal, names) };
  });
}

/** The moves and the last board, and what the winner did to win. */
async function told<K extends GameId>(table: Table<K>, { names, winner }: LoggedRound): Promise<[string[], string]> {
  table.seek?.(Infinity, false);
  const [pages, { view }] = [await pagesOf(table.game), table.current];
  if (pages && winner !== null) return [pages.lines(view, names), pages.victory(view, winner)];
  const game = await terminalGames[table.game].plain();
  const scene = new MatchController(table, game.presenter, DEFAULT_SETTINGS).current;
  const moves = scene.lines.flatMap(({ text, ending }) => (ending ? [] : text));
  return [[...moves, '', ...game.board(scene), ''], 'wins'];
}

async function linesOf(world: World, logged: LoggedRound, views: readonly Annotated[]): Promise<Result<string[]>> {
  const { pairing, round, names, winner, deals } = logged;
  const lines = [`Pairing ${pairing}, round ${round}: ${names.join(' v ')} (${conditionsOf(logged)})`, ''];
  let victory = '';
  for (const [side, { replay, notes }] of views.entries()) {
    const table = openReplay(replay, world.clock);
    if (!table.ok) return table;
    const story = await told(table.value as Table<GameId>, logged);
    const logs = notes.filter(({ step }) => step <= (deals[side]?.moves.length ?? 0));
    const noted = logs.flatMap((note) => note.lines.map((line) => `  ${note.heading}: ${line}`));
    lines.push(...story[0], ...(noted.length > 0 ? ['Standard error', ...noted, ''] : []));
    victory = story[1];
  }
  const faults = faultsIn(deals);
  const result = winner === null ? 'it is a draw' : `${names[winner]} wins`;
  const forfeits = SEATS.flatMap((side) =>
    faults[side] ? [`${names[side]} forfeits, so ${result}.`, ...evidenceLines(faults[side])] : [],
  );
  if (forfeits.length > 0) return ok([...lines, ...forfeits]);
  return ok([...lines, winner === null ? 'It is a draw.' : `${names[winner]} ${victory}.`]);
}

/** Opens one round of the last run in the replay viewer, or prints it where there is no screen. */
export async function showRound(world: World, wanted: RoundNumber, plain = false): Promise<Result<unknown>> {
  const logged = await loadRound(world.env, wanted);
  if (!logged.ok) return logged;
  const views = annotated(logged.value, world.clock.now());
  const [first] = views;
  if (first && !plain && hasTerminal(world) && world.env.TERM !== 'dumb')
    return launch(world, {}, { at: 'replay', replay: first.replay, annotated: views });
  const lines = await linesOf(world, logged.value, views);
  if (!lines.ok) return lines;
  world.stdout.write(`${lines.value.map(printable).join('\n')}\n`);
  return DONE;
}
