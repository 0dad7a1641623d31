// Reads from Linux's /proc what a process holds open.

/** Files and sockets, by the names that the system gives them. */
export function openFilesOf(pid) {
  const folder = `/proc/${pid}/fd`;
  return [...Deno.readDirSync(folder)].flatMap(({ name }) => {
    try {
      return [Deno.readLinkSync(`${folder}/${name}`)];
    } catch {
      return [];
    }
  });
}

export function unixSocketsOf(pid) {
  const lines = Deno.readTextFileSync(`/proc/${pid}/net/unix`).split("\n");
  return lines.map((line) => `socket:[${line.split(/ +/)[6]}]`);
}
