// The relay's baseline, run as a process: it passes each message to the other socket of its room, unread.

const rooms = new Map<string, WebSocket[]>();

Deno.serve({ hostname: "127.0.0.1", port: 0, onListen: ({ port }) => console.log(port) }, (request) => {
  const { socket, response } = Deno.upgradeWebSocket(request, { idleTimeout: 0 });
  const room = rooms.get(request.url) ?? [];
  rooms.set(request.url, room);
  const seat = room.push(socket) - 1;
  socket.onmessage = ({ data }) => room[1 - seat].send(data);
  return response;
});
