// A school behind one address, over real sockets.
import assert from "node:assert/strict";
import { newSecret, serverTest, until } from "../harness.ts";

serverTest("five classes of 60 behind one address come in together, and come back", async (server) => {
  const { connections } = server.inner;
  // Loopback has no limit of its own, so the sockets are given a router's address as their label.
  const connect = connections.connect.bind(connections);
  connections.connect = (caller, transport) => connect({ ...caller, peer: "router" }, transport);

  async function comeIn({ code }, seat) {
    const [device, token] = [newSecret(), newSecret()];
    const look = (code) => server.get(`/api/codes/${code}`, { authorization: `Bearer ${token}` });
    await server.browse({ device });
    if (seat % 6 === 0) assert.equal((await look(`0${code.slice(2)}${seat / 6}`)).status, 404);
    return await server.join({ room: (await look(code)).body.id, device, token });
  }
  const classes = await Promise.all(Array.from({ length: 5 }, async () => {
    const { room } = await server.join({ series: { kind: "class" } });
    await server.join({ room: room.id, as: "screen" });
    return await Promise.all(Array.from({ length: 60 }, (_, seat) => comeIn(room, seat)));
  }));
  assert.equal(connections.open.size, 5 * (2 + 2 * 60));

  // The old connections are still open, as they are after the Wi-Fi has dropped.
  const old = classes.flat().map(({ connection }) => connection);
  assert.deepEqual(await Promise.all(classes.flat().map((pupil) => pupil.join())), Array(300).fill(null));
  await until(() => old.every(({ isOpen }) => !isOpen));
  assert.equal(connections.open.size, 5 * (2 + 2 * 60));
});
