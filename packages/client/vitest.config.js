export { default } from '../../vitest.unit.js';
