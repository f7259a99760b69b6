import type { GameId } from '@crosscade/core/games';
import type { Result, WordList } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import type { Terms } from '@crosscade/core/match';

/** A sentence that says what has been done, for a front end that has nothing else to show for it. It may be empty. */
export type Outcome = Promise<Result<string>>;

export type LobbyScreen = 'leaders' | 'profile' | 'address' | 'handover' | 'host' | 'class' | 'tournaments' | 'slow';

/** What an action asks for before it runs. */
export type ActionStep =
  | { readonly asks: 'nothing'; run(): Outcome }
  | { readonly asks: 'consent'; readonly title: string; readonly about: string; readonly verb: string; run(): Outcome }
  | {
      readonly asks: 'text';
      readonly title: string;
      readonly about?: string;
      /** The labels of the field, and of the button that sends it. */
      readonly field: string;
      readonly submit: string;
      readonly initial?: string;
      readonly secret?: boolean;
      run(text: string): Outcome;
    }
  | {
      readonly asks: 'words';
      readonly title: string;
      run(list: WordList, onProgress?: (share: number) => void): Outcome;
    }
  | {
      /** A game for two, and its rules. */
      readonly asks: 'terms';
      readonly title: string;
      readonly submit: string;
      readonly note?: string;
      /** The one to begin with, if somebody is waiting for it. */
      readonly game?: GameId;
      /** `slow` is for a rival who cannot sit down now, `pairs` for rivals who are not yet known, and `anybody` for a stranger. */
      readonly against?: 'slow' | 'pairs' | 'anybody';
      run(terms: Terms): Outcome;
    }
  /** Each front end draws these in its own way. */
  | { readonly asks: 'screen'; readonly screen: LobbyScreen }
  | {
      readonly asks: 'choice';
      readonly title: string;
      /** Said when there is nothing to choose from. */
      readonly none: string;
      choices(): Promise<Result<readonly LobbyAction[]>>;
    };

/** Something that a player can do, as data. Each front end has one way to carry out each kind of step. */
export type LobbyAction = ActionStep & {
  /** Also what is typed for it in plain mode. */
  readonly id: string;
  readonly label: string;
  /** The label where there is little room. */
  readonly brief?: string;
  /** What it is for, in a line. */
  readonly hint?: string;
  /** False while it would change nothing. A screen then leaves it out, or shows it as the one chosen. */
  readonly applies: boolean;
  /** A screen with little room may put it behind another press. */
  readonly rare?: boolean;
};

export type Button = LobbyAction & { asks: 'nothing' };

export const button = (id: string, label: string, run: Button['run'], applies = true): Button => ({
  id,
  label,
  applies,
  asks: 'nothing',
  run,
});

export const withConsent = (action: Button, title: string, about: string, verb = action.label): LobbyAction => ({
  ...action,
  asks: 'consent',
  title,
  about,
  verb,
});

export const applying = (actions: readonly LobbyAction[]): LobbyAction[] => actions.filter(({ applies }) => applies);

export async function saying(done: string, answer: Promise<Result<unknown>>): Outcome {
  const result = await answer;
  return result.ok ? ok(done) : result;
}
