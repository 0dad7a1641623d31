// Whether a picture file ends too soon. Browsers show what there is of such a file without a word.

/** Whatever follows a picture's end is passed over: phones append videos, and some programs pad their files. */
export function isCutOff(bytes: Uint8Array, type: string | null): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  switch (type) {
    case "image/jpeg": {
      // Skip the headers, which may hold a thumbnail with an end marker of its own.
      let at = 2;
      while (at + 4 <= bytes.length && bytes[at] === 0xff && bytes[at + 1] !== 0xda) {
        at += bytes[at + 1] === 0xff ? 1 : 2 + view.getUint16(at + 2);
      }
      return !contains(bytes, [0xff, 0xd9], at);
    }
    case "image/png":
      return !contains(bytes, [0x49, 0x45, 0x4e, 0x44, 0xae, 0x42], 0);
    case "image/gif":
      return isGifCutOff(bytes);
    case "image/webp":
      return view.getUint32(4, true) + 8 > bytes.length;
    case "image/avif": {
      // A chain of boxes, each led by its length and name. Lengths 0 and 1 are special, and end the walk.
      const isBox = (at: number): boolean =>
        /^[a-z]{4}$/.test(String.fromCharCode(...bytes.subarray(at + 4, at + 8))) && view.getUint32(at) > 1;
      let at = 0;
      while (isBox(at)) at += view.getUint32(at);
      return at > bytes.length;
    }
    case "image/bmp":
      return view.getUint32(2, true) > bytes.length;
    default:
      return false;
  }
}

const GIF_EXTENSION = 0x21;
const GIF_FRAME = 0x2c;

/** Walks the blocks, because the one byte that ends a GIF may occur anywhere inside it. */
function isGifCutOff(bytes: Uint8Array): boolean {
  const colourTable = (flags: number): number => flags & 0x80 ? 6 << (flags & 7) : 0;
  let at = 13 + colourTable(bytes[10]);
  while (bytes[at] === GIF_EXTENSION || bytes[at] === GIF_FRAME) {
    at += bytes[at] === GIF_FRAME ? 11 + colourTable(bytes[at + 9]) : 2;
    while (bytes[at] > 0) at += 1 + bytes[at];
    at++;
  }
  return at >= bytes.length;
}

function contains(bytes: Uint8Array, run: number[], from: number): boolean {
  for (let at = bytes.indexOf(run[0], from); at >= 0; at = bytes.indexOf(run[0], at + 1)) {
    if (run.every((byte, offset) => bytes[at + offset] === byte)) return true;
  }
  return false;
}
