/**
 * Where a player's data lives: files in the terminal, IndexedDB in the browser. A key is any text. Any call may reject,
 * when a disk is full or read-only, say.
 */
export interface StoragePort {
  read(key: string): Promise<string | null>;
  /** Atomic: a crash leaves the old text or the new. */
  write(key: string, text: string): Promise<void>;
  /** Adds to the end, whoever else is doing so. A crash may leave a part of `text`, but harms nothing before it. */
  append(key: string, text: string): Promise<void>;
  remove(key: string): Promise<void>;
  /** The keys that begin with `folder/`. */
  keys(folder: string): Promise<string[]>;
  /** Absent where the data is not the player's to take away as a file. */
  everyKey?(): Promise<string[]>;
}
