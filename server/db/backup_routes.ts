// The host's routes for backing the database up and restoring it.
import { join } from "node:path";
import { LIMITS } from "../../game/core/limits.ts";
import type { RestoreRefusal } from "../../game/host/api.ts";
import type { Services } from "../services.ts";
import { writeBackup } from "./backup_file.ts";
import { listBackups, saveStream } from "./backups.ts";
import { json, refuserWith, SAFE_HEADERS } from "../http/answers.ts";
import { hostOnly, Routes } from "../http/router.ts";

const refuse = refuserWith<RestoreRefusal>({
  "restoring": [409, "Another backup is being restored."],
  "not-a-backup": [415, "The file is not a backup of Lianliankan."],
  "backup-damaged": [422, "The backup is damaged or cut short."],
  "backup-newer": [422, "The backup is from a newer version of Lianliankan."],
});

export function backupRoutes({ folder, database, restore, today }: Services): Routes {
  async function answer(fetchBackup: () => Promise<string>): Promise<Response> {
    const refusal = await restore(fetchBackup);
    return refusal ? refuse(refusal) : json({ restored: true });
  }

  return new Routes()
    .get("/api/host/backup", hostOnly, () => {
      if (!database.health.hasFolderData) return refuse("not-kept");
      const headers = {
        ...SAFE_HEADERS,
        "content-type": "application/octet-stream",
        "content-disposition": `attachment; filename="lianliankan-${today()}.backup"`,
        "cache-control": "no-store",
      };
      return new Response(writeBackup(database.snapshot()), { headers });
    })
    .post("/api/host/restore", hostOnly, (c) => {
      const { body } = c.req.raw;
      // The body goes straight to a file, so its length must be known beforehand.
      if (!c.req.header("content-length") || c.req.header("transfer-encoding")) return refuse("bad-request");
      if (Number(c.req.header("content-length")) > LIMITS.backupFile) return refuse("too-large");
      if (!body) return refuse("not-a-backup");
      return answer(() => saveStream(folder.upload, body).then(() => folder.upload));
    })
    .post("/api/host/restore/:name", hostOnly, (c) => {
      const backup = listBackups(folder).find(({ name }) => name === c.req.param("name"));
      return backup ? answer(() => Promise.resolve(join(folder.backups, backup.name))) : refuse("not-found");
    });
}
