// The routes for the host's picture folder, and for a room owner's photo.
import type { MiddlewareHandler } from "hono";
import { LIMITS } from "../../game/core/limits.ts";
import { COPIES, type CopyKind, type FolderListing, pictureType } from "../../game/pictures/picture.ts";
import type { PictureApiRefusal } from "../../game/host/api.ts";
import type { Room } from "../../game/room/room.ts";
import { liveMatch } from "../../game/room/state.ts";
import { PictureCopies } from "./copies.ts";
import { listPictures, openPicture } from "./folder.ts";
import type { Services } from "../services.ts";
import { JPEG, json, refuserWith, revalidated } from "../http/answers.ts";
import { bytesBody } from "../http/body.ts";
import { type Env, hostOnly, isPageSize, rateLimited, Routes } from "../http/router.ts";
import { tokenOf } from "../players/bearer.ts";

const refuse = refuserWith<PictureApiRefusal>({
  "not-a-jpeg": [415, "A room's picture must be a JPEG."],
  "pictures-full": [507, "The host has no room for more pictures."],
  "own-photos-full": [507, "The sender has too many photos in open rooms."],
});

export function pictureFolderRoutes({ folder }: Services): Routes {
  const copies = new PictureCopies(folder.path);
  const kindOf = (copy = ""): CopyKind | null => Object.hasOwn(COPIES, copy) ? copy as CopyKind : null;

  return new Routes()
    .get("/api/pictures", async () => json((await listPictures(folder.pictures)).map(({ name }) => name)))
    .get("/api/picture-folder", async (c) => {
      const makesCopies = c.env.isHost() && !folder.isNewer;
      const asked = c.req.query("limit") ?? `${LIMITS.picturesListed}`;
      if (!isPageSize(asked)) return refuse("bad-request");
      // Whoever makes the copies needs the whole folder.
      const limit = makesCopies ? Infinity : Number(asked);
      const found = await listPictures(folder.pictures, limit + 1);
      const files = found.slice(0, limit);
      const versions = files.map(({ version }) => version);
      if (makesCopies) await copies.keepOnly(versions);
      const whole = await copies.whole(versions);
      const pictures = files.map((file) => ({ ...file, hasCopies: whole.has(file.version) }));
      return json({ pictures, hasMore: found.length > limit, makesCopies } satisfies FolderListing);
    })
    .get("/api/pictures/:name", async (c) => {
      const picture = await openPicture(folder.pictures, c.req.param("name"));
      if (!picture) return refuse("not-found");
      const { file, type, size, version } = picture;
      const kind = kindOf(c.req.query("copy"));
      const copy = kind && await copies.read(version, kind);
      // The file itself stands in for a missing square, but never for a thumbnail, of which a picker asks for dozens.
      if (copy || kind === "thumbnail") {
        file.close();
        return copy ? revalidated(c.req.raw, `"${version}-${kind}"`, JPEG, () => copy) : refuse("not-found");
      }
      const response = size > LIMITS.pictureFile
        ? refuse("too-large")
        : revalidated(c.req.raw, `"${version}"`, { "content-type": type }, () => file.readable);
      if (response.status !== 200) file.close();
      return response;
    })
    .post("/api/pictures/:name", hostOnly, bytesBody(COPIES.square.size), async (c) => {
      const kind = kindOf(c.req.query("copy"));
      if (!kind) return refuse("bad-request");
      if (c.var.body.length > COPIES[kind].size) return refuse("too-large");
      if (pictureType(c.var.body) !== "image/jpeg") return refuse("not-a-jpeg");
      const picture = await openPicture(folder.pictures, c.req.param("name"));
      picture?.file.close();
      // The file may have been replaced while its copy was being made.
      if (!picture || picture.version !== c.req.query("version")) return refuse("not-found");
      const isKept = !folder.isNewer && await copies.write(picture.version, kind, c.var.body);
      return isKept ? json({ copy: kind }, 201) : refuse("pictures-full");
    });
}

export function roomPhotoRoutes({ rooms: { registry }, seats, stores: { photos } }: Services): Routes {
  /** As at the room's door, a device that merely tapped a player's name doesn't get their seat. */
  const memberIn = (room: Room, token: string | null): string | undefined =>
    room.memberWith(seats.secretIn(room.state.id, token ?? "") ?? "");
  const ownerOnly: MiddlewareHandler<Env, "/:room"> = async (c, next) => {
    const room = registry.rooms.get(c.req.param("room"));
    if (!room) return refuse("no-such-room");
    return memberIn(room, tokenOf(c)) === room.state.owner ? await next() : refuse("not-owner");
  };

  return new Routes()
    .post("/api/rooms/:room/photo", rateLimited, ownerOnly, bytesBody(LIMITS.roomPicture), async (c) => {
      if (pictureType(c.var.body) !== "image/jpeg") return refuse("not-a-jpeg");
      // The room may have closed, or started a match, while the photo was arriving.
      const room = registry.rooms.get(c.req.param("room"));
      if (!room) return refuse("no-such-room");
      if (liveMatch(room.state)) return refuse("under-way");
      const kept = await photos.put(room.state.id, c.var.body, c.env.sender());
      return "refused" in kept ? refuse(kept.refused) : json({ picture: `room:${kept.id}` }, 201);
    })
    .delete("/api/rooms/:room/photo", ownerOnly, async (c) => {
      await photos.withdrawOffer(c.req.param("room"));
      return json({ withdrawn: true });
    })
    .get("/api/rooms/:room/photo", (c) => {
      const [room, id] = [registry.rooms.get(c.req.param("room")), c.req.query("id")];
      // Only those who have been let in know a photo's id.
      const isKeptOut = room?.state.series?.rules.locked && !id && !c.env.isHost() &&
        !memberIn(room, tokenOf(c));
      const photo = isKeptOut ? undefined : photos.get(c.req.param("room"), id);
      return photo ? revalidated(c.req.raw, `"${photo.id}"`, JPEG, () => photo.bytes) : refuse("not-found");
    });
}
