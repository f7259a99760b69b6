import type { WebGame } from '../web-game.ts';
import Poster from './Poster.svelte';

export const tangram: WebGame<'tangram'> = {
  Poster,
  screen: () => import('./Tangram.svelte'),
  formRow: () => import('./pages/FigureField.svelte'),
  pages: {
    gallery: { icon: 'gallery', load: () => import('./pages/Gallery.svelte') },
    editor: { icon: 'pencil', load: () => import('./pages/Editor.svelte') },
    figure: { icon: 'link', load: () => import('./pages/LinkedFigure.svelte') },
    scores: { icon: 'trophy', load: () => import('./pages/HighScores.svelte') },
  },
};
