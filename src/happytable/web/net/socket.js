// The way to a table on a server. connection.js says what a transport must do.

/** The table's code is in the address, in one spelling, so that a proxy can route by it. @param {string} code @returns {import("./connection.js").Transport} */
export function socketTo(code) {
  const tidy = code
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase()
    .slice(0, 16);
  const address = new URL(`ws?${new URLSearchParams({ t: tidy })}`, location.href).href.replace(
    /^http/,
    "ws",
  );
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
