import type { Address, Choices, GivenFlags, Level, Terms } from '@crosscade/client';
import {
  against,
  atLevel,
  catalog,
  defaultChoices,
  flagsOf,
  GAME_IDS,
  levelledOpponent,
  modeCalled,
  termsSchema,
  withFlags,
} from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { ok, parse } from '@crosscade/core/kernel';
import type { Opening } from '../arcade.ts';
import { terminalGames } from '../games/registry.ts';
import type { TerminalGame } from '../games/terminal-game.ts';
import type { World } from '../platform/world.ts';
import { usable, UsageError } from './arguments.ts';
import type { PlayerFlags } from './launch.ts';
import { launch } from './launch.ts';

/** Those that every game shares. */
export interface PlayFlags extends PlayerFlags {
  readonly level?: Level;
  readonly twoPlayers?: true;
  readonly friend?: string;
  readonly lounge?: Address;
  readonly rounds?: number;
  readonly bestOf?: number;
  readonly first?: Terms['first'];
  readonly seed?: string;
  readonly clock?: number;
}

const given = (flags: Readonly<Record<string, unknown>>): string[] =>
  Object.keys(flags).filter((flag) => flags[flag] !== undefined);

/** A flag that means nothing to this game is a mistake, and not something to pass over. */
function misplacedIn(game: GameId, { twoPlayers, first, clock }: PlayFlags, own: GivenFlags): string | null {
  for (const [name] of own) {
    const owners = GAME_IDS.filter((id) => flagsOf(id).some((flag) => flag.name === name));
    if (!owners.includes(game)) return `--${name} is for ${owners.join(' and ')} only: leave it out for ${game}.`;
  }
  const [ofTurns] = given({ '--two-players': twoPlayers, '--first': first, '--clock': clock });
  return ofTurns && catalog[game].race ? `${ofTurns} is for games of turns: leave it out for ${game}.` : null;
}

function conflictIn(game: GameId, flags: PlayFlags, own: GivenFlags): string | null {
  const { level, twoPlayers, lounge, rounds, bestOf, seed, clock } = flags;
  const modes = [...new Set(own.map(([name]) => name))].filter((name) => modeCalled(game, name));
  // A mode of the game's own may take a level, which then names nobody.
  const named = modes.length > 0 ? modes.map((name) => `--${name}`) : given({ '--level': level });
  const opponents = [...named, ...given({ '--two-players': twoPlayers, '--lounge': lounge })];
  if (opponents.length > 1) return `${opponents.join(' and ')} each name an opponent: keep one of them.`;
  if (rounds !== undefined && bestOf !== undefined)
    return '--rounds and --best-of both set the series: keep one of them.';
  if (flags.friend !== undefined && !twoPlayers) return '--friend names the second of two players: add --two-players.';
  if (lounge && seed !== undefined) return 'A lounge deals its own matches: leave out --seed or --lounge.';
  if (lounge?.code) return 'That link is an invite to a match: take it up with "crosscade join LINK".';
  if (!lounge && clock !== undefined) return 'Only a lounge keeps a clock: add --lounge ADDRESS, or leave out --clock.';
  return catalog[game].flagConflict?.([...opponents, ...own.map(([name]) => `--${name}`)]) ?? null;
}

/** Nothing remembered from earlier matches plays a part, so one command line always means the same match. */
function choicesFor(game: GameId, flags: PlayFlags, own: GivenFlags): Choices {
  const conflict = misplacedIn(game, flags, own) ?? conflictIn(game, flags, own);
  if (conflict) throw new UsageError(conflict);
  const { level, twoPlayers, lounge, rounds, bestOf, first = 'toss', clock, friend } = flags;
  const usual = defaultChoices(game);
  const opponent = lounge ? 'lounge' : twoPlayers ? 'device' : level ? levelledOpponent(game) : usual.opponent;
  const choices = usable(withFlags(against({ ...usual, terms: { ...usual.terms, first } }, opponent), own));
  if (choices.opponent === 'alone' && first === 1)
    throw new UsageError('Alone, nobody else can start: leave out --first, or add --two-players.');
  const asked = { ...choices.terms, rounds: bestOf ?? rounds, bestOf: bestOf !== undefined, clock };
  const terms = usable(parse(termsSchema, asked, 'choice of rules'));
  return level ? atLevel({ ...choices, terms }, level) : { ...choices, terms, friend };
}

export async function play(world: World, game: GameId, flags: PlayFlags, own: GivenFlags): Promise<Result<unknown>> {
  const { lounge, seed } = flags;
  const choices = choicesFor(game, flags, own);
  const entry: TerminalGame<GameId> = terminalGames[game];
  const dealt =
    (await entry.deal?.(world, choices.terms, own, seed ?? crypto.randomUUID())) ??
    ok({ terms: choices.terms, prepare: undefined });
  if (!dealt.ok) return dealt;
  const { terms, prepare } = dealt.value;
  const opening: Opening = lounge
    ? { at: 'lounge', address: lounge, invite: terms }
    : { at: 'table', choices: { ...choices, terms }, seed };
  return launch(world, flags, opening, prepare);
}
