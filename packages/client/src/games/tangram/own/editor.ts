import type { Board, Bounds, Figure, Placement } from '@crosscade/core/games/tangram';
import {
  atOrigin,
  hullOf,
  pointNear,
  polygonOf,
  shapeKey,
  shifted,
  withDropped,
  withoutPiece,
} from '@crosscade/core/games/tangram';
import type { Cancel, Clock, Result } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';
import type { Key } from '../../../play/presenter.ts';
import type { Action } from '../../../play/scene.ts';
import type { Watchable } from '../../../signal.ts';
import { Signal } from '../../../signal.ts';
import type { DocumentStore } from '../../../storage/document-store.ts';
import { handle, handleKey, HANDLING } from '../controls.ts';
import type { MyTabletop } from '../tabletop.ts';
import { tabletopOf } from '../tabletop.ts';
import type { Bench, Handling, TangramStep } from '../ui.ts';
import { benchOn, freshUi } from '../ui.ts';
import type { Draft } from './draft.ts';
import { loadDraft, NO_DRAFT, saveDraft } from './draft.ts';
import type { OwnFigure } from './own-figures.ts';
import { keepFigure, ownFigureOf } from './own-figures.ts';
import type { Verdict } from './verdict.ts';
import { appraise, verdictInWords, verdictOn } from './verdict.ts';

export interface EditorScene {
  readonly tabletop: MyTabletop;
  readonly verdict: Verdict;
  /** The verdict in words. */
  readonly status: string;
  /** Why the last input came to nothing. */
  readonly notice: string | null;
  /** That of the figure that the pieces were last kept as or opened from, and else empty. */
  readonly name: string;
  /** Set while the pieces make that very figure. */
  readonly kept: OwnFigure | null;
  readonly actions: readonly Action[];
}

const LEAST_TABLE = 7;
const MOST_UNDOS = 100;

/** About the origin, and larger than usual only for a figure that needs it. */
function tableAround(board: Board): Bounds {
  const { left, top, right, bottom } = hullOf(board.flatMap(polygonOf));
  const half = Math.max(LEAST_TABLE / 2, -left, -top, right, bottom);
  return { left: -half, top: -half, right: half, bottom: half };
}

function centred(pieces: readonly Placement[]): Placement[] {
  const home = atOrigin(pieces);
  const { right, bottom } = hullOf(home.flatMap(polygonOf));
  return home.map((piece) => shifted(piece, pointNear({ x: -right / 2, y: -bottom / 2 })));
}

/** Somebody making a figure, at the board and with the controls of a match. What is on the table outlives a visit. */
export class FigureEditor implements Watchable<EditorScene> {
  readonly #documents: DocumentStore;
  readonly #clock: Clock;
  readonly #scenes: Signal<EditorScene>;
  #table: Bounds;
  #draft: Draft;
  #before: readonly Draft[] = [];
  #ui = freshUi(0);
  #verdict: Verdict = verdictOn([]);
  #notice: string | null = null;
  #stopAppraising: Cancel | null = null;

  /** With a `figure` on the table, one undo brings back what was there before. */
  static async open(documents: DocumentStore, clock: Clock, figure?: OwnFigure): Promise<FigureEditor> {
    const editor = new FigureEditor(documents, clock, await loadDraft(documents));
    if (figure) editor.edit(figure);
    return editor;
  }

  private constructor(documents: DocumentStore, clock: Clock, draft: Draft) {
    this.#documents = documents;
    this.#clock = clock;
    this.#draft = draft;
    this.#table = tableAround(draft.board);
    this.#judge();
    this.#scenes = new Signal(this.#compose());
  }

  get current(): EditorScene {
    return this.#scenes.current;
  }

  subscribe(listener: (scene: EditorScene) => void): Cancel {
    return this.#scenes.subscribe(listener);
  }

  intend(intent: Handling): void {
    this.#take(handle(this.#bench(), intent));
  }

  /** Whether the key meant something. */
  key(key: Key): boolean {
    const step = handleKey(this.#bench(), key);
    const action = step ? undefined : this.current.actions.find((offered) => offered.key === key.toLowerCase());
    if (step) this.#take(step);
    action?.run();
    return step !== null || action !== undefined;
  }

  edit({ name, outline, pieces }: OwnFigure): void {
    this.#replace({ board: centred(pieces), madeFrom: { name, outline } });
  }

  clear(): void {
    this.#replace(NO_DRAFT);
  }

  /** Keeps the figure on this device. */
  async save(name: string): Promise<Result<OwnFigure>> {
    const { board, madeFrom } = this.#draft;
    const figure = this.#verdict.type === 'figure' ? ownFigureOf(name, board) : refuse(this.current.status);
    const kept = figure.ok ? await keepFigure(this.#documents, figure.value, madeFrom) : figure;
    if (!kept.ok) return kept;
    const made: Figure = { name: kept.value.name, outline: kept.value.outline };
    // An undo goes back to an earlier state of the figure as it is kept now.
    this.#before = this.#before.map((draft) => (draft.madeFrom === madeFrom ? { ...draft, madeFrom: made } : draft));
    this.#draft = { ...this.#draft, madeFrom: made };
    void saveDraft(this.#documents, this.#draft);
    this.#show();
    return kept;
  }

  close(): void {
    this.#stopAppraising?.();
  }

  #bench(): Bench {
    return benchOn({ goal: null, silhouette: null, table: this.#table, board: this.#draft.board }, this.#ui);
  }

  #take({ ui, move, notice }: TangramStep): void {
    const { board } = this.#draft;
    [this.#ui, this.#notice] = [ui, notice ?? null];
    if (move?.type === 'drop') this.#change({ ...this.#draft, board: withDropped(board, move.pieces) });
    if (move?.type === 'lift') this.#change({ ...this.#draft, board: withoutPiece(board, move.piece) });
    this.#show();
  }

  #change(draft: Draft, before = [...this.#before.slice(1 - MOST_UNDOS), this.#draft]): void {
    [this.#draft, this.#before] = [draft, before];
    void saveDraft(this.#documents, draft);
    this.#judge();
  }

  #replace(draft: Draft, before?: Draft[]): void {
    [this.#ui, this.#notice, this.#table] = [freshUi(0), null, tableAround(draft.board)];
    this.#change(draft, before);
    this.#show();
  }

  #judge(): void {
    this.#stopAppraising?.();
    const verdict = (this.#verdict = verdictOn(this.#draft.board));
    if (verdict.type !== 'figure') return;
    this.#stopAppraising = appraise(this.#clock, verdict.outline, (appraisal) => {
      this.#verdict = { ...verdict, appraisal };
      this.#show();
    });
  }

  #show(): void {
    this.#scenes.publish(this.#compose());
  }

  #compose(): EditorScene {
    const [verdict, { board, madeFrom }, last] = [this.#verdict, this.#draft, this.#before.at(-1)];
    const unchanged = verdict.type === 'figure' && madeFrom !== null && shapeKey(madeFrom) === shapeKey(verdict);
    return {
      tabletop: tabletopOf(this.#bench()),
      verdict,
      status: verdictInWords(verdict),
      notice: this.#notice,
      name: madeFrom?.name ?? '',
      kept: unchanged ? { ...madeFrom, pieces: board } : null,
      actions: [
        ...HANDLING.map(({ label, key, intent }) => ({ label, key, run: () => this.intend(intent) })),
        ...(last ? [{ label: 'Undo', key: 'u', run: () => this.#replace(last, this.#before.slice(0, -1)) }] : []),
        ...(board.length > 0 ? [{ label: 'Clear', key: '0', run: () => this.clear() }] : []),
      ],
    };
  }
}
