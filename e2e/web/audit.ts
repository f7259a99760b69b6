import axe from 'axe-core';
import { expect } from 'vitest';

/** Fails the test, without ending it, if the page breaks a rule of axe or is wider than its screen. */
export async function audit(page, screen) {
  // Loading axe takes as long as running it, so a page keeps it from one audit to the next.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source};undefined`);
  const broken = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
  expect.soft(broken, screen).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(overflow, `the width of ${screen}`).toBeLessThanOrEqual(page.viewportSize().width);
}
