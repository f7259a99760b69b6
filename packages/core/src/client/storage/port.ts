/**
 * Where a player's data lives: files in the terminal, IndexedDB in the browser. A key is any text. A write is atomic,
 * so a crash leaves the old text or the new. Any call may reject, when a disk is full or read-only, say.
 */
export interface StoragePort {
  read(key: string): Promise<string | null>;
  write(key: string, text: string): Promise<void>;
  remove(key: string): Promise<void>;
  keys(): Promise<string[]>;
}
