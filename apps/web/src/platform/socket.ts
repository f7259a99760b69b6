import type { Dial } from '@crosscade/core/client';

export const dial: Dial = (url, events) => {
  const socket = new WebSocket(url);
  socket.onopen = () => events.opened();
  socket.onmessage = ({ data }: MessageEvent<unknown>) => typeof data === 'string' && events.received(data);
  // A browser does not tell a page why a socket failed.
  socket.onclose = () => events.closed(null);
  return {
    send: (text) => socket.send(text),
    close: () => socket.close(),
    backlog: () => socket.bufferedAmount,
  };
};
