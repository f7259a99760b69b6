declare module 'pgpass' {
  import type { Writable } from 'node:stream';

  function pgpass(
    server: { readonly host: string; readonly port: number; readonly database: string; readonly user: string },
    found: (password: string | undefined) => void,
  ): void;

  namespace pgpass {
    function warnTo(stream: Writable): void;
  }

  export default pgpass;
}
