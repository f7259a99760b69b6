import type { Canvas, Rect, Span } from '../../../widgets/canvas.ts';
import { spansWidth } from '../../../widgets/canvas.ts';
import type { Colour } from '../../../widgets/theme.ts';
import type { BarChart } from './report.ts';

export function drawBar(canvas: Canvas, row: Rect, share: number, fg: Colour): void {
  canvas.fill(row, { fg: canvas.theme.line }, '·');
  canvas.fill({ ...row, width: Math.round(share * row.width) }, { fg }, '■');
}

/** Its title, and then a bar on every `spacing`th row. */
export function drawBarChart(canvas: Canvas, area: Rect, chart: BarChart, fg: Colour, spacing: number): void {
  canvas.write(area.x, area.y, [[chart.title, { fg, bold: true }]]);
  for (const [index, { label, share, value, remark }] of chart.bars.entries()) {
    const y = area.y + (index + 1) * spacing;
    const figures: Span[] = [
      [`  ${value}`, { bold: true }],
      [`  ${remark}`, { fg: canvas.theme.dim }],
    ];
    const x = area.x + canvas.write(area.x, y, [[`${label}  `]]).width;
    const end = area.x + area.width - spansWidth(figures);
    drawBar(canvas, { x, y, width: end - x, height: 1 }, share, fg);
    canvas.write(end, y, figures);
  }
}
