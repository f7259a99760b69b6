import './styles/theme.css';
import './styles/page.css';
import './styles/controls.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { openArcade } from './platform/arcade.ts';
import { guardAgainstSecondPresses } from './platform/second-press.ts';
import { keepOffline } from './platform/updates.svelte.ts';

guardAgainstSecondPresses();

void openArcade().then((arcade) => {
  mount(App, { target: document.body, props: { arcade } });
  if (import.meta.env.PROD) void keepOffline(arcade);
});
