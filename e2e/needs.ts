export { describeWith } from '../apps/lounge/src/testing/needs.ts';
