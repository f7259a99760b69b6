import { DATA_FILE } from '@crosscade/client/data-transfer';
import type { Arcade } from '../arcade.ts';
import { exportToFile, importFromFile } from '../data-file.ts';
import { ask, tell } from '../widgets/dialogs.ts';
import type { ScreenStack } from '../widgets/screen-stack.ts';
import { themeFor } from '../widgets/theme.ts';

const WAYS = {
  export: { title: 'Export your data', question: 'Save it as which file?', run: exportToFile },
  import: { title: 'Import data', question: 'Which file? It adds to what is here.', run: importFromFile },
};

export async function moveData(arcade: Arcade, screens: ScreenStack, way: keyof typeof WAYS): Promise<void> {
  const [{ files }, { title, question, run }] = [arcade.can, WAYS[way]];
  if (!files) return;
  const said = await ask(screens, {
    title,
    paragraphs: [DATA_FILE.about, question],
    offered: DATA_FILE.name,
    accept: (typed) => run(arcade.documents, files.path(typed)),
  });
  if (said === null) return;
  await arcade.reloadSettings();
  screens.theme = themeFor(arcade.world.env, arcade.settings.colours);
  tell(screens, title, said);
}
