import { AxeBuilder } from '@axe-core/playwright';
import { expect } from 'vitest';

/** Fails the test, without ending it, if the page breaks a rule of axe or is wider than its screen. */
export async function audit(page, screen) {
  // Legacy mode stays in the page, where the other opens a second one for frames that we do not have.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect
    .soft(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      screen,
    )
    .toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(overflow, `the width of ${screen}`).toBeLessThanOrEqual(page.viewportSize().width);
}
