import type { OwnFigure } from '@crosscade/client/tangram';
import { exportedFigures, OWN_FIGURES_FILE } from '@crosscade/client/tangram';
import { download } from '../../../platform/files.ts';

export const exportFigures = (figures: readonly OwnFigure[]): void =>
  download(OWN_FIGURES_FILE, exportedFigures(figures), 'text/plain');
