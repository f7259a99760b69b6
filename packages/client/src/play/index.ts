export { offersAnalysis } from './analysis.ts';
export type { Cue, GuideSection, Key, Handling, KeyHint, Narration, Presenter } from './presenter.ts';
export { roundTimeAt, timeRuns } from './round-time.ts';
export type { Action, Scene } from './scene.ts';
export { beforeLanding } from './scene.ts';
export { canCommit, PressGuard, SECOND_PRESS } from './second-press.ts';
export { MatchController } from './match-controller.ts';
export {
  againstPerson,
  does,
  inClassRound,
  isMe,
  isOtherLayout,
  keyName,
  LEFT_ELSEWHERE,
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
