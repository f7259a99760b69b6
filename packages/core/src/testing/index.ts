export { FakeClock } from './fake-clock.ts';
export { arrangement, FROM_GALLERY, HOUSE, NOTATION, SOLUTIONS, TOWER } from './figures.ts';
