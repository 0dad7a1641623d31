// Reads from Linux's /proc which sockets a process holds.

/** The names that the system gives them. */
export function socketsOf(pid) {
  const folder = `/proc/${pid}/fd`;
  return [...Deno.readDirSync(folder)].flatMap(({ name }) => {
    try {
      return [Deno.readLinkSync(`${folder}/${name}`)];
    } catch {
      return [];
    }
  }).filter((target) => target.startsWith("socket:"));
}
