// Ways in which writing stops working under a running server. Each returns the function that ends the trouble.

/** Every commit of more than `spare` bytes fails, for as long as `isFull`. */
export function fillDisk({ store }, spare = -1, isFull = () => true) {
  const { commit } = store;
  store.commit = (changes) =>
    isFull() && changes.reduce((sum, { value }) => sum + (value?.length ?? 0), 0) > spare
      ? Promise.reject(new Error("database or disk is full"))
      : commit.call(store, changes);
  return () => void (store.commit = commit);
}

export function moveAway(folder) {
  Deno.renameSync(folder, `${folder}-away`);
  return () => Deno.renameSync(`${folder}-away`, folder);
}

/** Every backup stalls at its start. */
export function holdSnapshots(database) {
  const { snapshot } = database;
  const { promise, resolve } = Promise.withResolvers();
  database.snapshot = async function* () {
    await promise;
    yield* snapshot.call(database);
  };
  return resolve;
}
