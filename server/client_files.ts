// The client's files. Run from source, they are built at start-up; the bundler replaces this module with one
// that holds them.

export type ClientFile = { type: string; etag: string; gzipped: Uint8Array<ArrayBuffer> };
/** `build` changes whenever the page's code does. */
export type ClientFiles = { build: string; byPath: Record<string, ClientFile> };

export async function loadClientFiles(): Promise<ClientFiles> {
  const { buildClient } = await import("./build/client.ts");
  return await buildClient();
}
