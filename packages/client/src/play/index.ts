export { offersAnalysis } from './analysis.ts';
export type { Cue, GuideSection, Key, KeyHint, Narration, Presenter } from './presenter.ts';
export { roundTimeAt, timeRuns } from './round-time.ts';
export type { Action, Scene } from './scene.ts';
export { beforeLanding } from './scene.ts';
export { MatchController } from './match-controller.ts';
export {
  againstPerson,
  does,
  isMe,
  isOtherLayout,
  keyName,
  nameOf,
  OTHER_LAYOUT,
  questionBefore,
  RECONNECTING,
  roundLabel,
  titleOf,
  who,
  whose,
  whoseFirst,
} from './wording.ts';
