import { glyphsOf, widthOf } from '../widgets/text.ts';

/** As much as a terminal takes in one line. */
export const LINE_CHARACTERS = 4_096;

export interface LineEvents {
  echo(text: string): void;
  line(text: string): void;
  /** Ctrl+C, and Ctrl+D on an empty line. */
  interrupt(): void;
  end(): void;
}

const ESC = '\x1b';
const KEY = new RegExp(`${ESC}(\\[[ -?]*|O)[@-~]|\r\n|[^]`, 'gu');

/** ssh makes the visitor's terminal raw, and there is no pty here. This echoes and edits lines as one would. */
export function lineDiscipline(events: LineEvents): (typed: string) => void {
  let line = '';

  function cutTo(kept: string): void {
    events.echo('\b \b'.repeat(Math.max(0, widthOf(line) - widthOf(kept))));
    line = kept;
  }

  function press(key: string): void {
    if (/^[\r\n]/.test(key)) {
      const whole = `${line}\n`;
      line = '';
      events.echo('\n');
      events.line(whole);
    } else if (key === '\x7f' || key === '\b') cutTo(line.slice(0, -(glyphsOf(line.slice(-32)).at(-1)?.length ?? 1)));
    else if (key === '\x17') cutTo(line.slice(0, line.trimEnd().lastIndexOf(' ') + 1));
    else if (key === '\x15') cutTo('');
    else if (key === '\x03') events.interrupt();
    else if (key === '\x04' && line === '') events.end();
    else if (/^(\P{Cc}|\t)$/u.test(key) && line.length < LINE_CHARACTERS) {
      line += key;
      events.echo(key === '\t' ? ' ' : key);
    }
  }

  return (typed) => typed.match(KEY)?.forEach(press);
}
