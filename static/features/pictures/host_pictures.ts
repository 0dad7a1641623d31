// The pictures in the host's folder. The server has no decoder, so the host's browser makes their small copies.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LIMITS } from "../../../game/core/limits.ts";
import {
  COPIES,
  type CopyKind,
  type FolderListing,
  type ListedPicture,
} from "../../../game/pictures/picture.ts";
import { ask } from "../../core/net/api.ts";
import { usePolled } from "../../ui/hooks.ts";
import { bytesOf, canReadCanvas, centreCrop, cutSquare, finishAsJpeg } from "../../ui/canvas/picture_file.ts";
import { fetchPicture } from "./sources.ts";

const FOLDER_POLL = 4000;

/** The versions that this page has worked on, so that a file which it can't open is tried only once. */
const tried = new Set<string>();

/**
 * Follows the folder, and in the host's browser makes the copies that are missing, one picture at a time.
 * The listing has at least so many pictures, if the folder does.
 */
export function useHostPictures(wanted = 0): FolderListing {
  const [copied, setCopied] = useState(0);
  const path = wanted > LIMITS.picturesListed ? `picture-folder?limit=${wanted}` : "picture-folder";
  const answer = usePolled(() => ask<FolderListing>(path), FOLDER_POLL, [copied, path]);
  // One lost answer doesn't empty the picker.
  const listing = useRef<FolderListing>({ pictures: [], hasMore: false, makesCopies: false });
  if (answer && !("refused" in answer)) listing.current = answer;

  const isCopying = useRef(false);
  useLayoutEffect(() => {
    const { pictures, makesCopies } = listing.current;
    const next = pictures.find(({ hasCopies, version }) => !hasCopies && !tried.has(version));
    if (!makesCopies || !next || isCopying.current || !canReadCanvas()) return;
    isCopying.current = true;
    tried.add(next.version);
    makeCopies(next).finally(() => {
      isCopying.current = false;
      setCopied((copied) => copied + 1);
    });
  }, [answer]);
  return listing.current;
}

/** The version makes the browser fetch a replaced picture's new thumbnail. */
export function thumbnailUrl(picture: ListedPicture): string {
  return `api/${copyPath(picture, "thumbnail")}`;
}

/** The middle square as a data URL. */
export function copyOf(image: HTMLImageElement, kind: CopyKind): string {
  return finishAsJpeg(cutSquare(image, centreCrop(image), COPIES[kind].side), COPIES[kind].size);
}

async function makeCopies(picture: ListedPicture): Promise<void> {
  const image = await fetchPicture(`api/pictures/${encodeURIComponent(picture.name)}`);
  if ("refused" in image) return;
  for (const kind of Object.keys(COPIES) as CopyKind[]) {
    const answer = await ask(copyPath(picture, kind), { method: "POST", body: bytesOf(copyOf(image, kind)) });
    if ("refused" in answer && answer.refused === "no-host") tried.delete(picture.version);
  }
}

function copyPath({ name, version }: ListedPicture, kind: CopyKind): string {
  return `pictures/${encodeURIComponent(name)}?copy=${kind}&version=${version}`;
}
