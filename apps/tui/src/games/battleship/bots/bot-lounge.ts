import { randomUUID } from 'node:crypto';
import type { Entrant } from '@crosscade/ai/arena';
import { numberSeed } from '@crosscade/ai/arena';
import type { Address, Table } from '@crosscade/client';
import { challengesToMe, DocumentStore, LoungeClient, parseLevel, RECONNECTING } from '@crosscade/client';
import { RULES, suitsBots } from '@crosscade/core/games/battleship';
import type { Result } from '@crosscade/core/kernel';
import { DONE, ok, other, refuse } from '@crosscade/core/kernel';
import type { Offer } from '@crosscade/core/protocol';
import { parseName } from '@crosscade/core/protocol';
import { forScripts } from '../../../arrival.ts';
import { dial } from '../../../platform/dial.ts';
import { fileStorage } from '../../../platform/file-storage.ts';
import { userFolders } from '../../../platform/folders.ts';
import type { World } from '../../../platform/world.ts';
import { stopped } from '../../../platform/world.ts';
import { matchName } from '../../../wording.ts';
import { BotMatch, nextChange, RETRY } from './bot-match.ts';
import { cannotStart, entrantFor } from './entrant.ts';

/** Makes sure that the bot starts before anybody can challenge it, and gives the name that it would go by. */
async function audition(bot: string, entrant: Entrant): Promise<Result<string>> {
  const contender = entrant(RULES.classic, numberSeed(randomUUID()));
  const greeting = await contender.start();
  await contender.dismiss();
  if (!greeting.ok) return cannotStart(bot, greeting.evidence);
  const name = parseName(parseLevel(bot).ok ? `${greeting.name} bot` : (greeting.name ?? ''));
  return name.ok ? name : ok('Bot');
}

function tellOfConnection(lounge: LoungeClient, { stdout }: World): void {
  let before = lounge.current.connection;
  lounge.subscribe(({ connection }) => {
    if (before === 'live' && connection === 'reconnecting') stdout.write(`${RECONNECTING}\n`);
    if (before === 'reconnecting' && connection === 'live') stdout.write('Back in the lounge.\n');
    before = connection;
  });
}

/** A challenge that cannot be taken up is declined too, so that it does not stand in the way of the next. */
async function answer(lounge: LoungeClient, { code, terms }: Offer): Promise<Result<unknown>> {
  const accepted = terms.game === 'battleship' && suitsBots(terms.options) && (await lounge.accept(code)).ok;
  return accepted ? DONE : lounge.decline(code);
}

async function playAt(table: Table<'battleship'>, lounge: LoungeClient, entrant: Entrant, world: World): Promise<void> {
  const { terms, players, seat } = table.current;
  // The seed decides where the fleet lies, so the opponent must not be able to guess it.
  const bot = entrant(terms.options, numberSeed(randomUUID()));
  world.stdout.write(`Playing ${players[other(seat ?? 0)]?.name} at ${matchName({ ...terms, game: 'battleship' })}.\n`);
  try {
    await new BotMatch(world, lounge, table, bot).play();
  } finally {
    await bot.dismiss();
  }
  if (lounge.current.connection !== 'closed') world.stdout.write('Waiting for the next challenge.\n');
}

/** Takes challenges in the order they came, until the world stops or the lounge sends it away. */
async function serve(lounge: LoungeClient, entrant: Entrant, world: World): Promise<void> {
  let answering: Promise<Result<unknown>> = Promise.resolve(DONE);
  // Nobody should be left waiting for a bot that has stopped, not even in a match that it has only just accepted.
  void stopped(world).then(async () => {
    await answering;
    void lounge.current.table?.command('leave');
    lounge.close();
  });
  while (lounge.current.connection !== 'closed') {
    const { table, connection } = lounge.current;
    const [offer] = challengesToMe(lounge.current);
    if (table?.game === 'battleship') await playAt(table, lounge, entrant, world);
    else if (!offer || connection !== 'live') await nextChange([lounge], world.clock);
    else {
      answering = answer(lounge, offer);
      if (!(await answering).ok && !world.stop.aborted) await nextChange([lounge], world.clock, RETRY);
    }
  }
}

/** Sits in a lounge as a bot, and plays whoever challenges it to Battleship. */
export async function sit(
  world: World,
  bot: string,
  { url, door }: Address,
  chosen?: string,
): Promise<Result<unknown>> {
  const entrant = entrantFor(bot, world);
  const own = await audition(bot, entrant);
  if (world.stop.aborted) return DONE;
  if (!own.ok) return own;
  const name = chosen ?? own.value;
  const documents = new DocumentStore(fileStorage(userFolders(world.env).player));
  const visit = { url, door, name, client: 'bot', dial, documents, clock: world.clock, seed: randomUUID() } as const;
  const waiting = (reason: string, giveUp: () => void): void => {
    world.stdout.write(`${reason}\n`);
    void stopped(world).then(giveUp);
  };
  const entry = await LoungeClient.enter({ ...visit, waiting, password: world.env.CROSSCADE_PASSWORD || undefined });
  const taken = refuse(`"${name}" is in use in that lounge: give the bot another with --name.`);
  if (!entry.ok) return entry.why === 'name' ? taken : forScripts(entry);
  const lounge = entry.value;
  if ((lounge.current.table?.game ?? 'battleship') !== 'battleship') {
    lounge.hangUp();
    return taken;
  }

  const { me, nameNotice } = lounge.current;
  if (nameNotice !== null) world.stdout.write(`${nameNotice}\n`);
  world.stdout.write(`${me.name} is waiting for Battleship challenges at ${lounge.current.url}\n`);
  tellOfConnection(lounge, world);
  await serve(lounge, entrant, world);
  await documents.settled();
  return world.stop.aborted ? DONE : refuse(lounge.current.notice ?? 'The lounge has closed: start the bot again.');
}
