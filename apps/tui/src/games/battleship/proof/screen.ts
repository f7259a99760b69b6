import type { Proof } from '@crosscade/ai/proof';
import { NO_PROOF, PROOF_ROUNDS } from '@crosscade/ai/proof';
import type { Field } from '@crosscade/client';
import { fieldOf, grouped } from '@crosscade/client';
import { progressOf, PROOF_FILE, PROOF_INTRO } from '@crosscade/client/battleship/proof-report';
import type { Result } from '@crosscade/core/kernel';
import { printable } from '@crosscade/core/protocol';
import type { Arcade } from '../../../arcade.ts';
import type { Canvas, Rect, Span } from '../../../widgets/canvas.ts';
import { centredIn, inset, spansWidth } from '../../../widgets/canvas.ts';
import { drawButtons, drawFooter, drawFrame, drawHeader, drawParagraph } from '../../../widgets/chrome.ts';
import { drawField, turned } from '../../../widgets/form.ts';
import type { Screen, ScreenStack } from '../../../widgets/screen-stack.ts';
import type { Colour } from '../../../widgets/theme.ts';
import { accentOf } from '../../../widgets/theme.ts';
import type { BarChart } from './report.ts';
import { chartsOf } from './report.ts';
import { freshSeed, proveHere } from './run.ts';

export function drawBar(canvas: Canvas, row: Rect, share: number, fg: Colour): void {
  canvas.fill(row, { fg: canvas.theme.line }, '·');
  canvas.fill({ ...row, width: Math.round(share * row.width) }, { fg }, '■');
}

/** Its title, and then a bar on every `spacing`th row. */
function drawBarChart(canvas: Canvas, area: Rect, chart: BarChart, fg: Colour, spacing: number): void {
  canvas.write(area.x, area.y, [[chart.title, { fg, bold: true }]]);
  for (const [index, { label, share, value, remark }] of chart.bars.entries()) {
    const y = area.y + (index + 1) * spacing;
    const figures: Span[] = [
      [`  ${value}`, { bold: true }],
      [`  ${remark}`, { fg: canvas.theme.dim }],
    ];
    const x = area.x + canvas.write(area.x, y, [[`${label}  `]]).width;
    const end = area.x + area.width - spansWidth(figures);
    drawBar(canvas, { x, y, width: end - x, height: 1 }, share, fg);
    canvas.write(end, y, figures);
  }
}

interface Run {
  readonly seed: string;
  readonly rounds: number;
  readonly stopping: AbortController;
  proof: Proof;
  /** Null while it is under way. */
  saved: Result<string> | null;
}

const LENGTHS = Object.fromEntries([10, 100, 1_000, 10_000, 100_000].map((rounds) => [grouped(rounds), { rounds }]));

const ABOUT = [
  PROOF_INTRO.question,
  PROOF_INTRO.method,
  `The scores go to ${PROOF_FILE}, in the folder that you started from.`,
];

const ROOMY = { width: 120, height: 36 };

/** Asks for the rounds, and shows the results as they come in. */
export function proofScreen(arcade: Arcade, screens: ScreenStack): Screen {
  const { world } = arcade;
  const colour = accentOf(screens.theme, 'battleship');
  let form = { rounds: PROOF_ROUNDS };
  let run: Run | null = null;
  let inView = false;

  const field = (): Field<typeof form> => fieldOf('Rounds', form, LENGTHS);
  const running = (): boolean => run?.saved === null;
  const stopOrLeave = (): void => (running() ? run?.stopping.abort() : screens.close(screen));

  async function start(): Promise<void> {
    const mine: Run = { ...form, seed: freshSeed(), stopping: new AbortController(), proof: NO_PROOF, saved: null };
    run = mine;
    const onProgress = (soFar: Proof): void => {
      mine.proof = soFar;
      screens.redraw();
    };
    const { saved } = await proveHere(world, { ...form, seed: mine.seed, stop: mine.stopping.signal, onProgress });
    mine.saved = saved;
    screens.redraw();
    if (inView) return;
    // Ctrl+C or a match has taken the screen away, and the player should still learn of the file.
    await screens.off;
    world.stdout.write(`${printable(saved.ok ? saved.value : saved.reason)}\n`);
  }

  function drawForm(canvas: Canvas, top: Rect): void {
    const button = running() ? { label: 'Stop', run: stopOrLeave } : { label: 'Run', run: () => void start() };
    const press = (picked = form): void => void (form = running() ? form : picked);
    drawField(canvas, top, { field: field(), active: !running(), colour, press });
    drawButtons(canvas, { ...top, x: top.x + top.width - 9, width: 9 }, [button], colour, 0);
  }

  function drawRun(canvas: Canvas, area: Rect, { proof, rounds, saved }: Run, spacing: number): void {
    const { theme } = canvas;
    const progress = `${saved && proof.rounds < rounds ? 'Stopped: ' : ''}${progressOf(proof.rounds, rounds)}`;
    const width = area.width - progress.length - 2;
    drawBar(canvas, { ...area, width, height: 1 }, proof.rounds / rounds, theme.brand);
    canvas.write(area.x + width + 2, area.y, [[progress]]);
    const chartRows = 5 * spacing + 1;
    for (const [index, chart] of (proof.rounds > 0 ? chartsOf(proof) : []).entries()) {
      drawBarChart(canvas, { ...area, y: area.y + 1 + spacing + index * chartRows }, chart, colour, spacing);
    }
    if (!saved && proof.rounds === 0)
      canvas.centre(area, area.y + Math.floor(area.height / 2), [['Playing the first rounds…', { fg: theme.dim }]]);
    if (!saved) return;
    const below = { ...area, y: area.y + area.height - 3, height: 3 };
    if (saved.ok) drawParagraph(canvas, below, saved.value, { fg: theme.good });
    else drawParagraph(canvas, below, `! ${saved.reason}`, { fg: theme.bad, bold: true });
  }

  const screen: Screen = {
    shown() {
      inView = true;
      return () => {
        inView = false;
        run?.stopping.abort();
      };
    },
    situation: () => String(running()),
    key(key) {
      if (key === 'escape' || (key === 'enter' && running())) stopOrLeave();
      else if (running()) return;
      else if (key === 'enter') void start();
      else form = turned(field(), key) ?? form;
    },
    draw(canvas) {
      const roomy = canvas.width >= ROOMY.width && canvas.height >= ROOMY.height;
      const box = centredIn(canvas, roomy ? { width: 116, height: 32 } : { width: 80, height: 22 });
      const inside = inset(drawFrame(canvas, box, { title: 'Four levels, put to the test', colour }), 1, 0);
      const body = { ...inside, y: inside.y + 3, height: inside.height - 3 };
      drawHeader(canvas, 'AI proof', colour, `Battleship · Classic rules${run ? ` · Seed ${run.seed}` : ''}`);
      drawForm(canvas, { ...inside, y: inside.y + 1, height: 1 });
      if (run) drawRun(canvas, body, run, roomy ? 2 : 1);
      else
        ABOUT.forEach((line, row) => canvas.centre(body, body.y + Math.floor(body.height / 2) - 3 + 2 * row, [[line]]));
      const idleKeys = [
        { keys: 'Left/Right', does: 'rounds' },
        { keys: 'Enter', does: 'run', run: () => void start() },
      ];
      const escape = { keys: 'Esc', does: running() ? 'stop, and keep the results so far' : 'back', run: stopOrLeave };
      drawFooter(canvas, [...(running() ? [] : idleKeys), escape]);
    },
  };
  return screen;
}
