export { memoryStorage } from './memory-storage.ts';
export { describeTableContract } from './table-contract.ts';
