import type { Scene } from '@crosscade/client';
import type { HangmanUi } from '@crosscade/client/hangman';
import { ENGLISH_ONLY, languageToSet, takesClue } from '@crosscade/client/hangman';
import { languageName } from '@crosscade/core/games/hangman';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import { centredIn, inset } from '../../widgets/canvas.ts';
import { drawFrame, drawParagraph } from '../../widgets/chrome.ts';
import { drawDraft } from '../../widgets/line-editor.ts';
import { glyphsOf } from '../../widgets/text.ts';
import { accentOf } from '../../widgets/theme.ts';

interface TextField {
  readonly title: string;
  readonly text: string;
  readonly active: boolean;
}

const FIELD_ROWS = 3;
const FIELD_WIDTH = 50;

export function drawEntry(canvas: Canvas, area: Rect, { title, text, active }: TextField): void {
  const box = { ...centredIn(area, { width: Math.min(area.width, FIELD_WIDTH), height: FIELD_ROWS }), y: area.y };
  const colour = active ? accentOf(canvas.theme, 'hangman') : undefined;
  const inside = inset(drawFrame(canvas, box, { title, colour, heavy: active }), 1, 0);
  if (active) drawDraft(canvas, inside, { before: text, after: '', selected: false });
  else canvas.write(inside.x + 2, inside.y, [[text]], inside.width - 2);
}

/** The secret is masked, since the guesser may be looking on. */
export function drawSetting(canvas: Canvas, area: Rect, scene: Scene<'hangman', HangmanUi>): void {
  const { ui, snapshot } = scene;
  const clue = takesClue(snapshot);
  const form = centredIn(area, { width: area.width, height: (clue ? 3 : 1) * (FIELD_ROWS + 1) + 2 });
  const masked = '●'.repeat(glyphsOf(ui.secret).length);
  drawEntry(canvas, form, { title: 'Secret word', text: masked, active: ui.field === 'secret' });
  const second = { ...form, y: form.y + FIELD_ROWS + 1 };
  if (clue) drawEntry(canvas, second, { title: 'Clue, if you like', text: ui.clue, active: ui.field === 'clue' });
  const third = { ...second, y: second.y + FIELD_ROWS + 1 };
  const language = languageToSet(scene, ui.secret || 'a', ui.language);
  const title = `Language${language.ok ? `: ${languageName(language.value)}` : ''}, or type another`;
  if (clue) drawEntry(canvas, third, { title, text: ui.language, active: ui.field === 'language' });
  const remark = clue
    ? 'A word or a phrase. You win if it is not found.'
    : `${ENGLISH_ONLY} It will see only the blanks.`;
  drawParagraph(canvas, { ...form, y: form.y + form.height - 2, height: 2 }, remark, { fg: canvas.theme.dim });
}
