import type { Settings } from '@crosscade/client';
import { catalog } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Env } from '../platform/world.ts';

/** One of a terminal's 256. */
export type Colour = number;

type Role = 'ground' | 'panel' | 'line' | 'dim' | 'text' | 'brand' | 'good' | 'bad';

/** The arcade paints its own ground, so it is readable whatever the terminal's own colours are. */
export interface Theme extends Readonly<Record<Role, Colour>> {
  readonly shade: 'dark' | 'light';
  readonly coloured: boolean;
  readonly unicode: boolean;
}

const SHADES: Readonly<Record<Theme['shade'], Record<Role, Colour>>> = {
  dark: { ground: 233, panel: 235, line: 240, dim: 247, text: 255, brand: 220, good: 84, bad: 210 },
  light: { ground: 231, panel: 254, line: 248, dim: 241, text: 234, brand: 94, good: 22, bad: 124 },
};

/** Terminals that tell their colours do so as "foreground;background", where 7 and 15 are white. */
const looksLight = (env: Env): boolean => /;(7|15)$/.test(env.COLORFGBG ?? '');

function speaksUnicode(env: Env): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  // Windows sets no locale, and Node writes Unicode to its consoles whatever their code page.
  return locale ? /utf-?8/i.test(locale) : process.platform === 'win32';
}

export function themeFor(env: Env, colours: Settings['colours']): Theme {
  const shade = colours !== 'auto' ? colours : looksLight(env) ? 'light' : 'dark';
  return { ...SHADES[shade], shade, coloured: !env.NO_COLOR, unicode: speaksUnicode(env) };
}

const CUBE_STEPS = ['00', '5f', '87', 'af', 'd7', 'ff'];

/** For a colour such as "#ffaf00" that is among a terminal's 256. */
export function cubeColour(hex: string): Colour {
  const channels = hex.match(/\w\w/g) ?? [];
  return 16 + channels.reduce((index, channel) => index * 6 + CUBE_STEPS.indexOf(channel), 0);
}

export const accentOf = ({ shade }: Theme, game: GameId): Colour => cubeColour(catalog[game].accent[shade]);

const GREYS = { darkest: 232, lightest: 255 };

/** From 0 to 1, for a colour of the cube or a grey. */
function brightness(colour: Colour): number {
  if (colour >= GREYS.darkest) return (colour - GREYS.darkest) / (GREYS.lightest - GREYS.darkest);
  const index = colour - 16;
  return (Math.floor(index / 36) + (Math.floor(index / 6) % 6) + (index % 6)) / 15;
}

/** A grey near the ground, in which a picture keeps its shape. */
export function faded({ ground, shade }: Theme, colour: Colour): Colour {
  if (colour === ground) return ground;
  const darkest = shade === 'dark' ? ground : GREYS.lightest - 8;
  return darkest + Math.round(8 * brightness(colour));
}
