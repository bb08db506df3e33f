// This script's address names the version of the page, so the server can tell that a save came while it loaded.
const address = import.meta.url.replace(/^http/, "ws");

function listen(): void {
  const socket = new WebSocket(address);
  socket.addEventListener("message", () => location.reload(), { once: true });
  socket.addEventListener("close", () => setTimeout(listen, 1000));
}

listen();
