// Fills the host with kept series without playing each.
import { ulid } from "ulid";

/** Keeps the owner's series so many times more, as if it had been played in `room`. Gives their ids. */
export async function repeat(server, owner, count, rules = {}, room = ulid()) {
  const { rooms, stores: { series }, database } = server.inner;
  const { saved } = rooms.registry.rooms.get(owner.room.id);
  const ids = Array.from({ length: count }, () => ulid());
  for (const id of ids) {
    const copy = { ...saved.state.series, id, rules: { ...saved.state.series.rules, ...rules } };
    series.noteRoom({ ...saved, state: { ...saved.state, id: room, series: copy } });
    await series.idle();
    await database.flush();
  }
  series.forgetRoom(room);
  return ids;
}
