import { themeFor } from '../widgets/theme.ts';
import type { CommandContext } from './commands.ts';

/** On request only, since it is noise to a screen reader. */
export async function qrLines({ arcade }: CommandContext, link: string): Promise<string[]> {
  const { qrCode, qrRows } = await import('../widgets/qr-code.ts');
  const { shade, unicode } = themeFor(arcade.world.env, arcade.settings.colours);
  const code = unicode ? qrCode(link) : null;
  return code ? qrRows(code, shade === 'light') : ['No QR code can be drawn here: type the link instead.'];
}
