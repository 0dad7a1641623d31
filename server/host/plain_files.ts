// The names of the files that lie right in a folder, without links and hidden files.

export async function plainFiles(folder: string): Promise<string[]> {
  const names: string[] = [];
  try {
    for await (const { name, isFile, isSymlink } of Deno.readDir(folder)) {
      if (isFile && !isSymlink && !name.startsWith(".")) names.push(name);
    }
  } catch {
    // A folder that is missing or unreadable has none.
  }
  return names.sort();
}
