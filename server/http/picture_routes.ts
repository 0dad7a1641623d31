// The routes for the host's picture folder and for a room owner's photo.
import type { MiddlewareHandler } from "hono";
import { LIMITS } from "../../game/limits.ts";
import { pictureType } from "../../game/picture.ts";
import { liveMatch } from "../../game/room/state.ts";
import { listPictures, openPicture } from "../host/picture_folder.ts";
import type { Services } from "../services.ts";
import { json, refuse, revalidated } from "./answers.ts";
import { bytesBody } from "./body.ts";
import { type Env, rateLimited, Routes } from "./router.ts";

export function pictureRoutes({ folder, rooms: { registry }, stores: { photos } }: Services): Routes {
  const ownerOnly: MiddlewareHandler<Env, "/:room"> = async (c, next) => {
    const room = registry.rooms.get(c.req.param("room"));
    if (!room) return refuse("no-such-room");
    const token = c.req.header("authorization")?.replace(/^Bearer /, "") ?? "";
    return room.memberWith(token) === room.state.owner ? await next() : refuse("not-owner");
  };

  return new Routes()
    .get("/api/pictures", async () => json(await listPictures(folder.pictures)))
    .get("/api/pictures/:name", async (c) => {
      const picture = await openPicture(folder.pictures, c.req.param("name"));
      if (!picture) return refuse("not-found");
      const { file, type, size, modified } = picture;
      const response = size > LIMITS.pictureFile
        ? refuse("too-large")
        : revalidated(c.req.raw, `"${size}-${modified}"`, { "content-type": type }, () => file.readable);
      if (response.status !== 200) file.close();
      return response;
    })
    .post("/api/rooms/:room/photo", rateLimited, ownerOnly, bytesBody(LIMITS.roomPicture), async (c) => {
      if (pictureType(c.var.body) !== "image/jpeg") return refuse("not-a-jpeg");
      // The room may have closed, or started a match, while the photo was arriving.
      const room = registry.rooms.get(c.req.param("room"));
      if (!room) return refuse("no-such-room");
      if (liveMatch(room.state)) return refuse("under-way");
      const id = await photos.put(room.state.id, c.var.body);
      return id ? json({ picture: `room:${id}` }, 201) : refuse("pictures-full");
    })
    .get("/api/rooms/:room/photo", (c) => {
      const photo = photos.get(c.req.param("room"));
      if (!photo) return refuse("not-found");
      return revalidated(c.req.raw, `"${photo.id}"`, { "content-type": "image/jpeg" }, () => photo.bytes);
    });
}
