import type { BattleshipOptions, Shot, Volley } from '@crosscade/core/games/battleship';
import {
  cellName,
  columnLetters,
  isSolo,
  roster,
  shotsDue,
  someCell,
  struck,
  volleysOf,
} from '@crosscade/core/games/battleship';
import { other } from '@crosscade/core/kernel';
import { counted } from '../../counting.ts';
import type { GuideSection, Narration } from '../../play/presenter.ts';
import { isMe, nameOf, who, whose, whoseFirst } from '../../play/wording.ts';
import type { BattleshipStage } from './ui.ts';
import { notationAt, phaseOf } from './ui.ts';

/** "B7: miss" */
function resultOf(stage: BattleshipStage, shot: Shot): string {
  const { snapshot } = stage;
  const cell = cellName(shot.cell, notationAt(stage));
  if (shot.result === 'repeat') return `${cell} again: wasted`;
  if (shot.result !== 'sunk') return `${cell}: ${shot.result}`;
  return `${cell}: sunk ${isMe(snapshot, other(shot.by)) ? whose(snapshot, other(shot.by)) : 'the'} ${shot.ship}`;
}

function shotLine(stage: BattleshipStage, shot: Shot): Narration {
  const { snapshot } = stage;
  const [gunner, cell] = [who(snapshot, shot.by), cellName(shot.cell, notationAt(stage))];
  const [text, brief] = [`${gunner} fired at ${resultOf(stage, shot)}`, `${gunner} ${cell}`];
  switch (shot.result) {
    case 'repeat':
      return { text: `${text}.`, brief: `${brief} wasted`, cue: 'miss' };
    case 'sunk':
      return {
        text: `${text}!`,
        brief: `${brief} sunk ${shot.ship}!`,
        cue: 'sunk',
        welcome: !isMe(snapshot, other(shot.by)),
      };
    default:
      return { text: `${text}.`, brief: `${brief} ${shot.result}`, cue: shot.result };
  }
}

/** The results come together, and sound like the best of them. */
function volleyLine(stage: BattleshipStage, volley: Volley): Narration {
  if (volley.length === 1) return shotLine(stage, volley[0]);
  const gunner = who(stage.snapshot, volley[0].by);
  const hits = volley.filter(struck);
  const sunk = hits.flatMap((shot) => (shot.result === 'sunk' ? shot.ship : []));
  const { cue, welcome } = shotLine(stage, hits.find(({ result }) => result === 'sunk') ?? hits[0] ?? volley[0]);
  const text = `${gunner} fired at ${volley.map((shot) => resultOf(stage, shot)).join(', ')}`;
  const brief = `${gunner} hit ${hits.length} of ${volley.length}`;
  return sunk.length > 0
    ? { text: `${text}!`, brief: `${brief}, sunk ${sunk.join(', ')}!`, cue, welcome }
    : { text: `${text}.`, brief: `${brief}.`, cue };
}

export function narrate(stage: BattleshipStage): Narration[] {
  const { view, ending } = stage.snapshot;
  const lines = volleysOf(view.shots).map((volley) => volleyLine(stage, volley));
  return isSolo(view.options) && ending?.by === 'play'
    ? [...lines, { text: `All sunk in ${counted(view.shots.length, 'shot', 'shots')}.` }]
    : lines;
}

export function prompt({ snapshot }: BattleshipStage): string {
  const { seat, actors, view } = snapshot;
  const [actor = 0] = actors;
  const phase = phaseOf(snapshot);
  if (phase === 'placing' && seat !== null) {
    return isMe(snapshot, seat) ? 'Place your fleet.' : `${nameOf(snapshot, seat)}, place your fleet.`;
  }
  if (view.options.salvo && phase === 'firing')
    return `${whoseFirst(snapshot, actor)} volley: ${counted(shotsDue(view, actor), 'shot', 'shots')}.`;
  if (isSolo(view.options)) return `${whoseFirst(snapshot, actor)} shot: number ${view.shots.length + 1}.`;
  if (phase === 'waiting') return `Waiting for ${whose(snapshot, actor)} fleet.`;
  return `${whoseFirst(snapshot, actor)} shot${view.shots.at(-1)?.by === actor ? ' again' : ''}.`;
}

function turnRule({ salvo, shootAgain }: BattleshipOptions): string {
  if (salvo) return 'In Salvo you fire a shot for each of your ships that is afloat, and hear the results together.';
  return shootAgain ? 'A hit earns another shot, and a miss ends your turn.' : 'You fire one shot each, in turn.';
}

const MARKING =
  'That marks it, and the volley goes off with its last mark. Choose a marked cell again to take it back.';

export function guide(stage: BattleshipStage): GuideSection[] {
  const { options } = stage.snapshot.view;
  const { size, firstRow } = notationAt(stage);
  const grid = `a grid of columns A to ${columnLetters(size).slice(-1)} and rows ${firstRow} to ${firstRow + size - 1}`;
  const ships = roster(options).map(({ name, length }) => `${name} (${length})`);
  const firing = {
    title: 'Firing',
    paragraphs: [
      `Aim with the arrows or type a cell such as ${someCell(size)}, and press Enter. Or click the cell.`,
      ...(options.salvo ? [MARKING] : []),
    ],
  };
  const spacing = options.touching ? 'Ships may touch, but not overlap.' : 'Ships may not touch, not even at a corner.';
  if (isSolo(options)) {
    const aim = 'A ship sinks when all of its cells are hit. Sink them all in as few shots as you can.';
    const volleys = options.salvo ? ['Each volley has a shot for every ship of the fleet, and all of them count.'] : [];
    return [
      { title: 'Rules', paragraphs: [`A fleet is hidden on ${grid}: ${ships.join(', ')}.`, spacing, ...volleys, aim] },
      firing,
    ];
  }
  return [
    {
      title: 'Rules',
      paragraphs: [
        `Each player hides a fleet on ${grid}: ${ships.join(', ')}.`,
        spacing,
        turnRule(options),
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
