// Reads from Linux's /proc which network sockets a process holds.

/** The names that the system gives them. Deno opens Unix sockets for itself when it likes, and those don't count. */
export function socketsOf(pid) {
  const folder = `/proc/${pid}/fd`;
  const targets = [...Deno.readDirSync(folder)].flatMap(({ name }) => {
    try {
      return [Deno.readLinkSync(`${folder}/${name}`)];
    } catch {
      return [];
    }
  });
  const unix = Deno.readTextFileSync(`/proc/${pid}/net/unix`).split("\n").map((line) =>
    `socket:[${line.split(/ +/)[6]}]`
  );
  return targets.filter((target) => target.startsWith("socket:") && !unix.includes(target));
}
