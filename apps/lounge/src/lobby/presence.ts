import type { FromLounge, FrontEnd, Person } from '@crosscade/core/protocol';
import { nameKey } from '@crosscade/core/protocol';
import type { Link } from '../transport/link.ts';

/** A player who is in the lounge, by one connection or, with a second tab, by several. */
export interface Guest extends Person {
  readonly client: FrontEnd;
  readonly links: ReadonlySet<Link>;
}

const NO_LINKS: ReadonlySet<Link> = new Set();

/** Who is here, in order of arrival. */
export class Presence {
  readonly #byId = new Map<string, Guest & { client: FrontEnd; links: Set<Link> }>();
  readonly #byName = new Map<string, Guest>();

  get count(): number {
    return this.#byId.size;
  }

  guests(): Iterable<Guest> {
    return this.#byId.values();
  }

  guest(id: string): Guest | undefined {
    return this.#byId.get(id);
  }

  /** Whether somebody else who is here has this person's name. */
  nameTaken({ id, name }: Person): boolean {
    return (this.#byName.get(nameKey(name))?.id ?? id) !== id;
  }

  linksOf(id: string): ReadonlySet<Link> {
    return this.#byId.get(id)?.links ?? NO_LINKS;
  }

  tell(id: string, message: FromLounge): void {
    for (const link of this.linksOf(id)) link.send(message);
  }

  enter({ id, name }: Person, client: FrontEnd, link: Link): void {
    const guest = this.#byId.get(id) ?? { id, name, client, links: new Set<Link>() };
    guest.client = client;
    guest.links.add(link);
    this.#byId.set(id, guest);
    this.#byName.set(nameKey(name), guest);
  }

  /** Whether that was the player's last connection. */
  exit(id: string, link: Link): boolean {
    const guest = this.#byId.get(id);
    if (!guest?.links.delete(link) || guest.links.size > 0) return false;
    this.#byId.delete(id);
    this.#byName.delete(nameKey(guest.name));
    return true;
  }
}
