import type { Preference } from '@crosscade/client';
import { preferences } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { Arcade } from '../arcade.ts';

const EXAMPLE = 'such as "settings rows 0-9"';

const valuesOf = ({ options }: Preference): string => options.map(({ label }) => label.toLowerCase()).join(', ');

function stated(field: Preference): string {
  const value = field.options.find(({ chosen }) => chosen)?.label.toLowerCase();
  return `${field.label}: ${value} (${valuesOf(field)}). ${field.about}`;
}

/** `export FILE` and `import FILE`. Gives what to say. */
export async function moveData(arcade: Arcade, way: 'export' | 'import', typed: string): Promise<Result<string>> {
  const { files } = arcade.can;
  if (!files) return refuse(`There are no files here, so there is nothing to ${way}.`);
  if (typed === '') return refuse(`End the line with a file, such as "${way} arcade.json".`);
  const { exportToFile, importFromFile } = await import('../data-file.ts');
  const done = await (way === 'export' ? exportToFile : importFromFile)(arcade.documents, files.path(typed));
  await arcade.reloadSettings();
  return done;
}

/** Lists the settings, or changes the one that is named. Gives what to say. */
export function settingsCommand(arcade: Arcade, words: string): Result<string[]> {
  const [name = '', value = ''] = words.toLowerCase().split(/\s+/);
  const fields = preferences(arcade.settings, 'terminal');
  const moving = arcade.can.files ? ['To move all your data: export FILE, and import FILE on the other device.'] : [];
  if (name === '')
    return ok([`You are ${arcade.name}.`, ...fields.map(stated), ...moving, `Type a change, ${EXAMPLE}.`]);
  const field = fields.find(({ label }) => label.toLowerCase() === name);
  const names = fields.map(({ label }) => label.toLowerCase());
  if (!field)
    return refuse(
      `There is no setting "${name}": name ${names.slice(0, -1).join(', ')} or ${names.at(-1)}, ${EXAMPLE}.`,
    );
  // "rows 0" is as good as "rows 0-9".
  const option = field.options.find(({ label }) => [label.toLowerCase(), label.split('-')[0]].includes(value));
  if (!option) return refuse(`After "settings ${name}", type one of these: ${valuesOf(field)}.`);
  arcade.remember(option.result);
  return ok([`${field.label}: ${option.label.toLowerCase()}.`]);
}
