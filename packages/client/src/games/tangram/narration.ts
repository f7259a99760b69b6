import type { Racer } from '@crosscade/core/games/tangram';
import { pieceName, PIECES, WEAPON_NAMES, WEAPON_TIMES } from '@crosscade/core/games/tangram';
import type { Millis, Seat } from '@crosscade/core/kernel';
import { SEATS } from '@crosscade/core/kernel';
import type { GuideSection, Narration } from '../../play/presenter.ts';
import { isMe, who } from '../../play/wording.ts';
import { stopwatch } from '../../stopwatch.ts';
import { WEAPON_KEYS } from './match-controls.ts';
import { splitsOf } from './history.ts';
import type { TangramStage } from './ui.ts';
import { myRacer } from './ui.ts';

/** "3 of 7 pieces", after "Figure 2 of 5, " in a round of several. */
export function progressOf({ solved, settled }: Racer, count: number): string {
  const figure = count > 1 ? `Figure ${Math.min(count, solved.length + 1)} of ${count}, ` : '';
  return `${figure}${settled} of ${PIECES.length} pieces`;
}

function eventsOf({ snapshot }: TangramStage, seat: Seat): (Narration & { readonly at: Millis })[] {
  const { racers, count } = snapshot.view;
  const racer = racers[seat];
  if (!racer) return [];
  const solved = splitsOf(racer).map(({ name, time }, index) => {
    const at = racer.solved[index]?.at ?? 0;
    // The rival's figure may be one that is still ahead of me.
    const what = count > 1 && !isMe(snapshot, seat) ? `figure ${index + 1}` : `"${name}"`;
    const total = count > 1 && index + 1 === count ? `, and all ${count} in ${stopwatch(at, { tenths: true })}` : '';
    const text = `${who(snapshot, seat)} solved ${what} in ${stopwatch(time, { tenths: true })}${total}.`;
    return isMe(snapshot, seat) ? { at, text, cue: 'solved' as const } : { at, text };
  });
  const fired = racer.fired.map(({ weapon, at }) => ({
    at,
    text: `${who(snapshot, seat)} fired ${WEAPON_NAMES[weapon]}!`,
    cue: 'weapon' as const,
  }));
  return [...solved, ...fired];
}

export const narrate = (stage: TangramStage): Narration[] =>
  SEATS.flatMap((seat) => eventsOf(stage, seat))
    .sort((a, b) => a.at - b.at)
    .map(({ text, cue }) => ({ text, cue }));

export function prompt(stage: TangramStage): string {
  const racer = myRacer(stage);
  const { hint, view } = stage.snapshot;
  const advice = hint?.figure === racer.solved.length && hint.changes === racer.changes ? hint.advice : null;
  if (advice?.type === 'solution') return 'Hint: the lines show one solution.';
  if (advice) {
    const piece = `${pieceName(advice.piece)} (${advice.piece + 1})`;
    return `Hint: the ${piece} ${advice.type === 'placed' ? 'goes there' : 'has to move'}. Ask again to see it all.`;
  }
  const make = stage.snapshot.seat === null ? `${who(stage.snapshot, 0)} is making` : 'Make';
  if (!view.outline && racer.settled === PIECES.length)
    return `That is not "${racer.figure?.name}" yet. It has to face the same way, too.`;
  return `${make} "${racer.figure?.name}". ${progressOf(racer, view.count)}${view.outline ? '' : ' joined'}.`;
}

export function guide({ snapshot }: TangramStage): GuideSection[] {
  const { count, outline, weapons, racers } = snapshot.view;
  const seconds = (time: Millis): number => time / 1000;
  const { truce, warning, shortestWind, longestWind, blackout } = WEAPON_TIMES;
  const goal = count === 1 ? 'the figure' : `all ${count} figures`;
  const rules = [
    outline
      ? 'Cover the silhouette with all seven pieces. Any arrangement that covers it counts.'
      : 'Build the small silhouette from all seven pieces, anywhere on the table, and facing the same way. Pieces click to each other, and all slides over when you come near an edge.',
    racers.length === 2
      ? `The first to finish ${goal} wins.`
      : `Finish ${goal} as fast as you can. With a hint, the time sets no record.`,
  ];
  const arsenal = [
    `Each can be fired once a round, after the first ${seconds(truce)} seconds, one at a time and with ${seconds(warning)} seconds' warning.`,
    `${WEAPON_KEYS.wind} Wind: their pieces drift for ${seconds(shortestWind)} to ${seconds(longestWind)} seconds. A piece dropped again stays put.`,
    `${WEAPON_KEYS.bang} Bang Table: their pieces jump.`,
    `${WEAPON_KEYS.blackout} Blackout: their board is hidden for ${seconds(blackout)} seconds, but still takes input.`,
  ];
  return [
    { title: 'Rules', paragraphs: rules },
    {
      title: 'Keys',
      paragraphs: [
        `1 to 7 pick a piece up. Q and E turn it, and W flips it. ${outline ? 'The letter in a corner' : 'A letter beside the others'} drops it there.`,
        `Or Enter takes the next piece, the arrows ${outline ? 'hop between the corners' : 'move it'}, Space turns, and Enter drops.`,
        `Backspace puts a piece back in the tray, and U undoes.${racers.length === 1 ? ' H gives a hint, and P pauses.' : ''}`,
      ],
    },
    {
      title: 'Pointer',
      paragraphs: [
        'Drag a piece, and it clicks into place. Tap it to turn it, or roll the wheel; a right click flips it. Drag it to the tray to put it back.',
      ],
    },
    ...(weapons ? [{ title: 'Weapons', paragraphs: arsenal }] : []),
  ];
}
