import { mergeConfig } from 'vitest/config';
import unit from '../../vitest.unit.js';

export default mergeConfig(unit, { test: { globalSetup: 'src/testing/postgres-setup.ts' } });
