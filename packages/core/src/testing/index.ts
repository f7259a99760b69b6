export { FakeClock } from './fake-clock.ts';
export { memoryStorage } from './memory-storage.ts';
export { describeTableContract } from './table-contract.ts';
export { arrangement, FROM_GALLERY, HOUSE, NOTATION, SOLUTIONS, TOWER } from './figures.ts';
