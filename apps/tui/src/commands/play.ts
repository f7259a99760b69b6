import type { Address, Level, Terms } from '@crosscade/core/client';
import { defaultChoices, termsSchema } from '@crosscade/core/client';
import type { GameId } from '@crosscade/core/games';
import type { BattleshipOptions, RulesName } from '@crosscade/core/games/battleship';
import { RULES } from '@crosscade/core/games/battleship';
import { parse } from '@crosscade/core/kernel';
import type { Opening } from '../arcade.ts';
import { usable, UsageError } from './arguments.ts';
import type { PlayerFlags } from './launch.ts';

export interface PlayFlags extends PlayerFlags {
  readonly level?: Level;
  readonly twoPlayers?: true;
  readonly lounge?: Address;
  readonly rounds?: number;
  readonly bestOf?: number;
  readonly first?: Terms['first'];
  readonly seed?: string;
  readonly clock?: number;
  readonly rules?: RulesName;
  readonly fleet?: readonly number[];
  readonly shootAgain?: boolean;
  readonly touching: boolean;
}

const given = (flags: Readonly<Record<string, unknown>>): string[] =>
  Object.keys(flags).filter((flag) => flags[flag] !== undefined);

function conflictIn(game: GameId, flags: PlayFlags): string | null {
  const { level, twoPlayers, lounge, rounds, bestOf, seed, clock, rules, fleet, shootAgain, touching } = flags;
  const opponents = given({ '--level': level, '--two-players': twoPlayers, '--lounge': lounge });
  if (opponents.length > 1) return `${opponents.join(' and ')} each name an opponent: keep one of them.`;
  if (rounds !== undefined && bestOf !== undefined)
    return '--rounds and --best-of both set the series: keep one of them.';
  if (lounge && seed !== undefined) return 'A lounge deals its own matches: leave out --seed or --lounge.';
  if (lounge?.code) return 'That link is an invite to a match: take it up with "crosscade join LINK".';
  if (!lounge && clock !== undefined) return 'Only a lounge keeps a clock: add --lounge ADDRESS, or leave out --clock.';
  const [misplaced] = given({
    '--rules': rules,
    '--fleet': fleet,
    [shootAgain ? '--shoot-again' : '--no-shoot-again']: shootAgain,
    '--no-touching': touching ? undefined : true,
  });
  return misplaced && game !== 'battleship' ? `${misplaced} is for battleship only: leave it out for ${game}.` : null;
}

function battleshipOptions({ rules = 'classic', fleet, shootAgain, touching }: PlayFlags): BattleshipOptions {
  return { fleet: fleet ?? RULES[rules].fleet, shootAgain: shootAgain ?? RULES[rules].shootAgain, touching };
}

/** Nothing remembered from earlier matches plays a part, so one command line always means the same match. */
export function openingFor(game: GameId, flags: PlayFlags): Opening {
  const conflict = conflictIn(game, flags);
  if (conflict) throw new UsageError(conflict);
  const { lounge, twoPlayers, rounds, bestOf, first, clock, seed } = flags;
  const defaults = defaultChoices(game);
  const options = game === 'battleship' ? battleshipOptions(flags) : defaults.terms.options;
  const asked = { game, options, rounds: bestOf ?? rounds, bestOf: bestOf !== undefined, first, clock };
  const terms = usable(parse(termsSchema, asked, 'choice of rules'));
  if (lounge) return { at: 'lounge', address: lounge, invite: terms };
  const level = flags.level ?? defaults.level;
  return { at: 'table', choices: { opponent: twoPlayers ? 'device' : 'computer', level, terms }, seed };
}
