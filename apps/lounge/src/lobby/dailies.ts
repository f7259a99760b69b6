import { games } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import type { DailyRow, Person, ToLounge } from '@crosscade/core/protocol';
import { dayNumber, dayNumbered, refusal } from '@crosscade/core/protocol';
import type { Services } from '../services.ts';

/** A daily puzzle is played on the player's device, so the lounge takes their word for it, once. */
export async function answerDaily(
  { ports: { store, date, limits }, house, profiles }: Services,
  me: Person,
  { day, results = [] }: ToLounge & { type: 'daily' },
): Promise<Result<{ daily: DailyRow[] }>> {
  if (!profiles.allowsLookUp(me)) return refusal('too-many-look-ups');
  // Somewhere on earth it is still yesterday, or tomorrow already.
  const today = dayNumber(new Date(date()).toJSON().slice(0, 10));
  if (Math.abs(dayNumber(day) - today) > 1) return refusal('not-today');
  const known = results.filter(({ game }) => Object.hasOwn(games, game));
  if (known.length > 0) await store.addDailies(me.id, day, known, { date: date(), keptFrom: dayNumbered(today - 1) });
  const byGame = Object.keys(games).map((game) =>
    store.dailies(day, game, house.rules.boardsSince, limits.listedDailies),
  );
  return ok({ daily: (await Promise.all(byGame)).flat() });
}
