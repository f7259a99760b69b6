export { FakeClock } from './fake-clock.ts';
export { memoryStorage } from './memory-storage.ts';
