// The way to a table on a server. ../connection.ts says what a transport must do.

import { randomId } from "../../lib/prefs";
import type { Transport } from "../connection";

/** The table's code is in the address, in one spelling, so that a proxy can route by it. */
export function socketTo(code: string): Transport {
  const tidy = code
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase()
    .slice(0, 16);
  // A lost network leaves the old socket open at the server, which drops it when another has the same `page`.
  const query = new URLSearchParams({ t: tidy, page: randomId(12) });
  const address = new URL(`ws?${query}`, location.href).href.replace(/^http/, "ws");
  return ({ opened, received, closed }) => {
    const socket = new WebSocket(address);
    socket.onopen = opened;
    socket.onmessage = ({ data }) => received(data);
    socket.onclose = closed;
    return {
      send(text) {
        if (socket.readyState === WebSocket.OPEN) socket.send(text);
      },
      close: () => Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close(),
    };
  };
}
