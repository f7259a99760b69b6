import type { Shot } from '@crosscade/core/games/battleship';
import { cellName, isSolo, roster, SIZE } from '@crosscade/core/games/battleship';
import { other } from '@crosscade/core/kernel';
import { counted } from '../../counting.ts';
import type { GuideSection, Narration } from '../../play/presenter.ts';
import { isMe, nameOf, who, whose, whoseFirst } from '../../play/wording.ts';
import type { Sea } from './ui.ts';
import { phaseOf } from './ui.ts';

function shotLine({ snapshot, settings }: Sea, shot: Shot): Narration {
  const [gunner, cell] = [who(snapshot, shot.by), cellName(shot.cell, settings.firstRow)];
  const [fired, brief] = [`${gunner} fired at ${cell}`, `${gunner} ${cell}`];
  switch (shot.result) {
    case 'repeat':
      return { text: `${fired} again: wasted.`, brief: `${brief} wasted`, cue: 'miss' };
    case 'sunk': {
      const owner = isMe(snapshot, other(shot.by)) ? whose(snapshot, other(shot.by)) : 'the';
      const welcome = !isMe(snapshot, other(shot.by));
      return {
        text: `${fired}: sunk ${owner} ${shot.ship}!`,
        brief: `${brief} sunk ${shot.ship}!`,
        cue: 'sunk',
        welcome,
      };
    }
    default:
      return { text: `${fired}: ${shot.result}.`, brief: `${brief} ${shot.result}`, cue: shot.result };
  }
}

export function narrate(stage: Sea): Narration[] {
  const { view, ending } = stage.snapshot;
  const lines = view.shots.map((shot) => shotLine(stage, shot));
  return isSolo(view.options) && ending?.by === 'play'
    ? [...lines, { text: `All sunk in ${counted(lines.length, 'shot')}.` }]
    : lines;
}

export function prompt({ snapshot }: Sea): string {
  const { seat, actors, view } = snapshot;
  const [actor = 0] = actors;
  const phase = phaseOf(snapshot);
  if (phase === 'placing' && seat !== null) {
    return isMe(snapshot, seat) ? 'Place your fleet.' : `${nameOf(snapshot, seat)}, place your fleet.`;
  }
  if (isSolo(view.options)) return `${whoseFirst(snapshot, actor)} shot: number ${view.shots.length + 1}.`;
  if (phase === 'waiting') return `Waiting for ${whose(snapshot, actor)} fleet.`;
  return `${whoseFirst(snapshot, actor)} shot${view.shots.at(-1)?.by === actor ? ' again' : ''}.`;
}

export function guide({ snapshot, settings: { firstRow } }: Sea): GuideSection[] {
  const { options } = snapshot.view;
  const ships = roster(options).map(({ name, length }) => `${name} (${length})`);
  const firing = {
    title: 'Firing',
    paragraphs: ['Aim with the arrows or type a cell such as B7, and press Enter. Or click the cell.'],
  };
  const spacing = options.touching ? 'Ships may touch, but not overlap.' : 'Ships may not touch, not even at a corner.';
  if (isSolo(options)) {
    const aim = 'A ship sinks when all of its cells are hit. Sink them all in as few shots as you can.';
    return [
      { title: 'Rules', paragraphs: [`A fleet is hidden on the grid: ${ships.join(', ')}.`, spacing, aim] },
      firing,
    ];
  }
  return [
    {
      title: 'Rules',
      paragraphs: [
        `Each player hides a fleet on a grid of columns A to J and rows ${firstRow} to ${firstRow + SIZE - 1}: ${ships.join(', ')}.`,
        spacing,
        options.shootAgain
          ? 'A hit earns another shot, and a miss ends your turn.'
          : 'You fire one shot each, in turn.',
        'A ship sinks when all of its cells are hit. You are told which ship, but not where it lay. Sink them all to win.',
      ],
    },
    {
      title: 'Placing',
      paragraphs: [
        'The arrows move the selected ship, R turns it and N selects the next. S shuffles the fleet, and Enter says that you are ready.',
        'Or drag a ship, and tap it to turn it. Or type where it goes, such as "A1 across" or "C3 down", and press Enter.',
      ],
    },
    firing,
  ];
}
