import type { Arcade } from '../arcade.ts';
import type { Cabinet, Screen } from '../widgets/cabinet.ts';
import { question } from '../widgets/dialogs.ts';

/** A host is warned of the matches that quitting would stop. A second Ctrl+C is a yes. */
export function askBeforeQuitting(arcade: Arcade, cabinet: Cabinet): void {
  let asking: Screen | null = null;
  cabinet.quit = () => {
    const warning = arcade.partingWarning;
    if (warning === null || (asking && cabinet.top === asking)) return cabinet.switchOff();
    const heading = { title: 'Close the lounge?', colour: cabinet.theme.bad, paragraphs: [warning] };
    const quit = { label: 'Quit', run: () => cabinet.switchOff() };
    const stay = { label: 'Stay', run: () => cabinet.close(dialog) };
    const dialog: Screen = { ...question(heading, quit, stay, 'no'), urgent: true };
    asking = dialog;
    cabinet.open(dialog);
  };
}
