import type { Weapon } from '@crosscade/core/games/tangram';
import { keptOnTable, weaponProblem } from '@crosscade/core/games/tangram';
import { other } from '@crosscade/core/kernel';
import type { Key } from '../../play/presenter.ts';
import { handle, handleKey } from './controls.ts';
import { hovering } from './landing.ts';
import type { MatchBench, TangramStage, TangramStep, TangramIntent, TangramUi } from './ui.ts';
import { benchOf } from './ui.ts';

export const WEAPON_KEYS: Readonly<Record<Weapon, Key>> = { wind: '8', bang: '9', blackout: '0' };

function fire({ snapshot, pending }: TangramStage, { ui, racer }: MatchBench, weapon: Weapon): TangramStep {
  const notice = weaponProblem(snapshot.view, racer, snapshot.view.racers[other(snapshot.seat ?? 0)], weapon);
  if (notice) return { ui, notice };
  return pending.some(({ type }) => type === 'fire') ? { ui } : { ui, move: { type: 'fire', weapon } };
}

/** Lets the rival see the piece in hand. A move shows by itself that the hand is empty. */
function shown(before: MatchBench, stage: TangramStage, step: TangramStep): TangramStep {
  const { hand } = step.ui;
  const { racers, rival } = stage.snapshot.view;
  if (step.move || hand === before.ui.hand || racers.length === 1 || rival !== 'board') return step;
  const held = hand && keptOnTable(before.table, hand.corner === null ? hand : hovering(benchOf(step.ui, stage), hand));
  const hundredths = (value: number): number => Math.round(value * 100) / 100;
  const rounded = held && {
    piece: held.piece,
    turn: held.turn,
    flip: held.flip,
    x: hundredths(held.x),
    y: hundredths(held.y),
  };
  return { ...step, gesture: { changes: before.changes, held: rounded } };
}

export function onIntent(ui: TangramUi, stage: TangramStage, intent: TangramIntent): TangramStep {
  const bench = benchOf(ui, stage);
  return intent.type === 'fire' ? fire(stage, bench, intent.weapon) : shown(bench, stage, handle(bench, intent));
}

export function onKey(ui: TangramUi, stage: TangramStage, key: Key): TangramStep | null {
  const bench = benchOf(ui, stage);
  const step = handleKey(bench, key);
  return step && shown(bench, stage, step);
}
