import { readFileSync } from 'node:fs';
import { games } from '@crosscade/core/games';
import { parse } from '@crosscade/core/kernel';
import { termsSchema } from '@crosscade/core/match';
import {
  contestRequestSchema,
  fromLoungeSchema,
  GOODBYES,
  PHRASES,
  REFUSALS,
  toLoungeSchema,
  WAITS,
} from '@crosscade/core/protocol';
import { expect, test } from 'vitest';
import { LIMITS } from './limits.ts';

const doc = (name) => readFileSync(new URL(`../../../docs/${name}.md`, import.meta.url), 'utf8');

/** An example is a label and then JSON, which may go on over indented lines. */
const examples = [...doc('protocol').matchAll(/```jsonl\n(.*?)```/gs)]
  .flatMap(([, block]) => block.trim().split(/\n(?! )/))
  .map((text) => ({ label: text.slice(0, text.indexOf(' {')), value: JSON.parse(text.slice(text.indexOf('{'))) }));

const SCHEMAS = { '→': toLoungeSchema, '←': fromLoungeSchema };

const shown = (values) => [...new Set(values)].sort();
const tagsOf = ({ shape, def }, tag) =>
  shown(shape ? shape[tag].def.values : def.options.flatMap((option) => tagsOf(option, tag)));

test.each(examples)(
  'the example $label $value.type fits its schema, and has no field beyond it',
  ({ label, value }) => {
    const [game, part] = label.split(' ');
    expect(parse(SCHEMAS[label] ?? games[game].schemas[part], value, 'example')).toMatchObject({ ok: true, value });
    if (value.terms) expect(parse(termsSchema, value.terms, 'terms')).toMatchObject({ ok: true, value: value.terms });
  },
);

test('every message, order, game and phrase is documented', () => {
  for (const [arrow, schema] of Object.entries(SCHEMAS))
    expect(shown(examples.filter(({ label }) => label === arrow).map(({ value }) => value.type))).toEqual(
      tagsOf(schema, 'type'),
    );
  const orders = toLoungeSchema.def.options.find(({ shape }) => shape?.order).shape.order;
  expect(shown(examples.flatMap(({ value }) => value.order?.act ?? []))).toEqual(tagsOf(orders, 'act'));
  for (const act of tagsOf(contestRequestSchema, 'act'))
    expect(doc('protocol')).toMatch(new RegExp(`["\`]${act}["\`]`));
  const parts = Object.keys(games).flatMap((game) => ['options', 'move', 'view'].map((part) => `${game} ${part}`));
  expect(examples.map(({ label }) => label)).toEqual(expect.arrayContaining(parts));
  for (const phrase of PHRASES) expect(doc('protocol')).toContain(`\`${phrase}\``);
});

test('every code is documented', () => {
  for (const code of Object.keys({ ...REFUSALS, ...GOODBYES, ...WAITS }))
    expect(doc('protocol')).toContain(`\`${code}\``);
});

test('every limit is documented with its value', () => {
  const rows = [...doc('hosting').matchAll(/^\| `(\w+)` +\| ([\d,]+) /gm)];
  expect(Object.fromEntries(rows.map(([, name, value]) => [name, Number(value.replaceAll(',', ''))]))).toEqual(LIMITS);
});
