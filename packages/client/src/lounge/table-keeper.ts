import type { GameId } from '@crosscade/core/games';
import type { FromLounge, Seating } from '@crosscade/core/protocol';
import { keepHistory } from '../history/recording.ts';
import type { SomeTable } from '../table.ts';
import { holdsSeat } from '../table.ts';
import type { Connection } from './connection.ts';
import type { Lobby } from './lobby.ts';
import type { Login } from './login.ts';
import { LoungeTable } from './lounge-table.ts';

type AtTable = Pick<Lobby, 'table' | 'tableChat'>;

interface Ports {
  readonly login: Login;
  readonly connection: Connection;
  readonly lobby: () => Lobby;
  readonly change: (changes: Partial<Lobby>) => void;
}

/** The one table that a lounge's client is at, from its seating until it is left. */
export class TableKeeper {
  readonly #ports: Ports;
  #table: LoungeTable<GameId> | null = null;

  constructor(ports: Ports) {
    this.#ports = ports;
  }

  /** It may outlast the lobby's, while a request to leave it is on its way. */
  get table(): LoungeTable<GameId> | null {
    return this.#table;
  }

  /** Gives the table to show, which is none while a request to leave it is on its way. */
  take(seating: Seating | null): AtTable {
    const { login, connection, lobby } = this.#ports;
    const tableChat = seating?.chat ?? [];
    if (seating && this.#table?.id === seating.match && this.#table.current.seat === seating.seat) {
      this.#table.resume(seating);
      return { table: lobby().table, tableChat };
    }
    this.#table?.abandon();
    const { clock, seed, client, documents } = login;
    const leaving = (): void => void (this.#table?.id === seating?.match && this.#leave());
    const table = seating && LoungeTable.open(seating, { connection, clock, seed, leaving });
    this.#table = table?.ok ? table.value : null;
    if (this.#table && client !== 'bot') keepHistory(this.#table, documents);
    // A table of one game, whichever it is, is one of the union's members.
    return { table: this.#table as SomeTable | null, tableChat };
  }

  hear(message: FromLounge & { type: 'update' | 'rejected' | 'gesture' }): void {
    const [{ lobby, change }, table] = [this.#ports, this.#table];
    if (table?.id !== message.match) return;
    table.hear(message);
    const { seat, left, series } = table.current;
    // The list is not kept up at a table, and is what the lobby first shows after it.
    if (series.over && lobby().matches.some(({ match }) => match === table.id))
      change({ matches: lobby().matches.filter(({ match }) => match !== table.id) });
    if (seat !== null && left[seat]) change(this.take(null));
  }

  #leave(): void {
    const [{ connection, change }, seen] = [this.#ports, this.#table?.current];
    if (seen && holdsSeat(seen)) return change({ table: null });
    connection.tell({ type: seen?.seat === null ? 'watch' : 'sit', match: null });
    change(this.take(null));
  }
}
