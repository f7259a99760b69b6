import type { Result } from '@crosscade/core/kernel';
import { DONE, parse, shuffled } from '@crosscade/core/kernel';
import { termsSchema } from '@crosscade/core/match';
import type { Order } from '@crosscade/core/protocol';
import { refusal } from '@crosscade/core/protocol';
import { computerAt } from '../matches/computer-player.ts';
import { gameOf } from '../matches/terms.ts';
import type { Services } from '../services.ts';
import { isFreePupil, personOf } from './presence.ts';

/** Seats the class in random pairs, with the computer for the odd one out. */
export async function pairUp(services: Services, order: Order & { act: 'pair-up' }): Promise<Result<void>> {
  const { ports, presence, matches, offers } = services;
  const terms = parse(termsSchema, order.terms, 'choice of rules');
  if (!terms.ok) return terms;
  const game = gameOf(terms.value);
  if (game.seats(terms.value.options) !== 2) return refusal('wrong-seats', 1);
  const present = presence.cards().filter(isFreePupil);
  const freed = await Promise.all(present.map(({ id }) => matches.loadSeatOf(id).then(() => matches.free(id))));
  const pupils = shuffled(ports.rng, present.filter((_, index) => freed[index]).map(personOf));
  if (pupils.length === 0) return refusal('nobody-free');

  const pairs = pupils.flatMap((pupil, index) =>
    index % 2 === 0 ? [[pupil, pupils[index + 1] ?? computerAt(order.level ?? 'medium')]] : [],
  );
  for (const { id } of pupils) offers.closeForMatch(id);
  await Promise.all(pairs.map((pair) => matches.open({ code: '', terms: terms.value }, pair, false)));
  return DONE;
}
