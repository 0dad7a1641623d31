// The routes for the host's picture folder and for a room owner's photo.
import type { RoomRegistry } from "../../game/room/registry.ts";
import { LIMITS } from "../../game/limits.ts";
import { pictureType } from "../../game/picture.ts";
import { liveMatch } from "../../game/room/state.ts";
import { listPictures, openPicture } from "../host/picture_folder.ts";
import type { PhotoStore } from "../store/photo_store.ts";
import { json, refuse, revalidated } from "./answers.ts";
import { readBody } from "./body.ts";
import type { Route } from "./router.ts";

export function pictureRoutes(folder: string, registry: RoomRegistry, photos: PhotoStore): Route[] {
  return [{
    method: "GET",
    path: "/api/pictures",
    answer: async () => json(await listPictures(folder)),
  }, {
    method: "GET",
    path: "/api/pictures/*",
    async answer({ request, param }) {
      const picture = await openPicture(folder, param);
      if (!picture) return refuse("not-found");
      const { file, type, size, modified } = picture;
      const response = size > LIMITS.pictureFile
        ? refuse("too-large")
        : revalidated(request, `"${size}-${modified}"`, { "content-type": type }, () => file.readable);
      if (response.status !== 200) file.close();
      return response;
    },
  }, {
    method: "POST",
    path: "/api/rooms/*/photo",
    guard: "upload",
    async answer({ request, param }) {
      const room = registry.rooms.get(param);
      if (!room) return refuse("no-such-room");
      const token = request.headers.get("authorization")?.replace(/^Bearer /, "") ?? "";
      if (room.memberWith(token) !== room.state.owner) return refuse("not-owner");
      const bytes = await readBody(request, LIMITS.roomPicture);
      if (bytes instanceof Response) return bytes;
      if (pictureType(bytes) !== "image/jpeg") return refuse("not-a-jpeg");
      if (!registry.rooms.has(param)) return refuse("no-such-room");
      if (liveMatch(room.state)) return refuse("under-way");
      const id = await photos.put(param, bytes);
      return id ? json({ picture: `room:${id}` }, 201) : refuse("pictures-full");
    },
  }, {
    method: "GET",
    path: "/api/rooms/*/photo",
    answer({ request, param }) {
      const photo = photos.get(param);
      if (!photo) return refuse("not-found");
      return revalidated(request, `"${photo.id}"`, { "content-type": "image/jpeg" }, () => photo.bytes);
    },
  }];
}
