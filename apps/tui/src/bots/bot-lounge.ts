import { randomUUID } from 'node:crypto';
import type { Entrant } from '@crosscade/ai/arena';
import { BOT_GAME_IDS, botGame, numberSeed } from '@crosscade/ai/arena';
import type { Address, Terms } from '@crosscade/client';
import {
  against,
  defaultChoices,
  DocumentStore,
  LoungeClient,
  parseLevel,
  RECONNECTING,
  termsSchema,
} from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { DONE, ok, parse, refuse } from '@crosscade/core/kernel';
import { numberedName, parseName } from '@crosscade/core/protocol';
import { forScripts } from '../arrival.ts';
import { usable } from '../commands/arguments.ts';
import { dial } from '../platform/dial.ts';
import { fileStorage } from '../platform/file-storage.ts';
import { userFolders } from '../platform/folders.ts';
import type { World } from '../platform/world.ts';
import { stopped } from '../platform/world.ts';
import { BotSeat } from './bot-seat.ts';
import { cannotStart, entrantFor, rulesCalled } from './entrant.ts';
import type { Goal } from './goals.ts';
import { challenging, inTournament, quickMatches, waiting } from './goals.ts';

export interface LoungeFlags {
  readonly game?: GameId;
  readonly name?: string;
  readonly challenge?: string;
  readonly quick?: true;
  readonly mixed?: true;
  readonly contest?: string;
  readonly matches?: number;
  readonly seats?: number;
  readonly rounds?: number;
  readonly rules?: string;
  readonly verbose?: true;
}

type Say = (line: string) => void;

/** Makes sure that the bot starts before anybody can challenge it, and gives the name that it would go by. */
async function tryStarting(bot: string, entrant: Entrant, game: GameId): Promise<Result<string>> {
  const contender = entrant(game, botGame(game).options, numberSeed(randomUUID()));
  const greeting = await contender.start();
  await contender.dismiss();
  if (!greeting.ok) return cannotStart(bot, greeting.evidence);
  const name = parseName(parseLevel(bot).ok ? `${greeting.name} bot` : (greeting.name ?? ''));
  return name.ok ? name : ok('Bot');
}

/** Of a match that the bot proposes. */
function termsOf({ game = BOT_GAME_IDS[0], rules, rounds, mixed }: LoungeFlags): Terms {
  const usual = defaultChoices(game);
  const terms = usable(parse(termsSchema, { game, options: rulesCalled(game, rules).options, rounds, mixed }, 'match'));
  return against({ ...usual, terms }, 'lounge').terms;
}

const numbered = (name: string, seat: number): string => (seat === 0 ? name : numberedName(name, seat + 1));

function tellOfConnection(lounge: LoungeClient, say: Say): void {
  let before = lounge.current.connection;
  lounge.subscribe(({ connection }) => {
    if (before === 'live' && connection === 'reconnecting') say(RECONNECTING);
    if (before === 'reconnecting' && connection === 'live') say('Back in the lounge.');
    before = connection;
  });
}

const nameTaken = (name: string): Result<never> =>
  refuse(`"${name}" is in use in that lounge: give the bot another with --name.`);

async function enter(
  world: World,
  { url, door }: Address,
  name: string,
  documents: DocumentStore,
): Promise<Result<LoungeClient>> {
  const visit = { url, door, name, client: 'bot', dial, documents, clock: world.clock, seed: randomUUID() } as const;
  const entry = await LoungeClient.enter({
    ...visit,
    password: world.env.CROSSCADE_PASSWORD || undefined,
    waiting(reason, giveUp) {
      world.stdout.write(`${reason}\n`);
      void stopped(world).then(giveUp);
    },
  });
  return entry.ok ? entry : entry.why === 'name' ? nameTaken(name) : forScripts(entry);
}

async function goalFor(world: World, lounge: LoungeClient, flags: LoungeFlags, say: Say): Promise<Result<Goal>> {
  if (flags.contest !== undefined) return inTournament(lounge, flags.contest, flags.game, say);
  const terms = termsOf(flags);
  if (flags.challenge !== undefined) return ok(challenging(lounge, terms, flags.challenge, world.clock));
  return ok(flags.quick ? quickMatches(lounge, terms) : waiting(terms.game));
}

/** Sits in a lounge as a bot, until it has played what it was sent for. */
export async function playInLounge(
  world: World,
  bot: string,
  address: Address,
  flags: LoungeFlags,
): Promise<Result<unknown>> {
  const { verbose, seats = 1, challenge, matches = challenge === undefined ? Infinity : 1 } = flags;
  const entrantCalled = (name: string): Entrant => entrantFor(bot, world, verbose && (() => name));
  const own = await tryStarting(bot, entrantCalled(flags.name ?? 'bot'), termsOf(flags).game);
  if (world.stop.aborted) return DONE;
  if (!own.ok) return own;
  const documents = new DocumentStore(fileStorage(userFolders(world.env).player));
  const quota = { left: matches };
  const lounges: LoungeClient[] = [];
  const serving: Promise<Result<unknown>>[] = [];

  async function takeSeat(name: string): Promise<Result<unknown>> {
    const entry = await enter(world, address, name, documents);
    if (!entry.ok) return entry;
    const lounge = entry.value;
    lounges.push(lounge);
    const { me, nameNotice, url } = lounge.current;
    const say: Say = (line) => void world.stdout.write(`${seats > 1 ? `[${me.name}] ` : ''}${line}\n`);
    const goal = await goalFor(world, lounge, flags, say);
    if (!goal.ok) return goal;
    // Somebody at this machine goes by that name, and is in the middle of another game.
    if ((lounge.current.table?.game ?? goal.value.game) !== goal.value.game) return nameTaken(name);
    if (nameNotice !== null) say(nameNotice);
    world.stdout.write(`${me.name} is ${goal.value.doing} at ${url}\n`);
    tellOfConnection(lounge, say);
    serving.push(new BotSeat({ world, lounge, entrant: entrantCalled(me.name), goal: goal.value, quota, say }).serve());
    return DONE;
  }

  let seated: Result<unknown> = DONE;
  for (let seat = 0; seat < seats && seated.ok; seat++)
    seated = await takeSeat(numbered(flags.name ?? own.value, seat));
  if (!seated.ok) for (const lounge of lounges) lounge.hangUp();
  const endings = [seated, ...(await Promise.all(serving))];
  await documents.settled();
  return endings.find((ending) => !ending.ok) ?? DONE;
}
