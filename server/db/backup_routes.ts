// The host's routes for backing the database up and restoring it.
import { join } from "node:path";
import type { RestoreRefusal } from "../../game/host/api.ts";
import type { Services } from "../services.ts";
import { listBackups } from "./backup_list.ts";
import type { BackupSource } from "./restore.ts";
import { json, refuserWith, SAFE_HEADERS } from "../http/answers.ts";
import { hostOnly, Routes } from "../http/router.ts";

const refuse = refuserWith<RestoreRefusal>({
  "restoring": [409, "Another backup is being restored."],
  "folder-taken": [409, "Another copy of Lianliankan has taken over the data folder."],
  "not-a-backup": [415, "The file is not a backup of Lianliankan."],
  "backup-damaged": [422, "The backup is damaged or cut short."],
  "backup-newer": [422, "The backup is from a newer version of Lianliankan."],
});

export function backupRoutes({ folder, database, backups, restore, today }: Services): Routes {
  async function answer(source: BackupSource): Promise<Response> {
    const refusal = await restore(source);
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
      return new Response(backups.download(), { headers });
    })
    .post("/api/host/backup", hostOnly, async () => {
      await backups.saveIfChanged();
      return folder.settings.backupFailure ? refuse("not-kept") : json({ backedUp: true });
    })
    .post("/api/host/restore", hostOnly, (c) => {
      const { body } = c.req.raw;
      // The body's length tells how far the upload is.
      if (!c.req.header("content-length") || c.req.header("transfer-encoding")) return refuse("bad-request");
      if (!body) return refuse("not-a-backup");
      return answer({ upload: body, size: Number(c.req.header("content-length")) });
    })
    .post("/api/host/restore/:name", hostOnly, (c) => {
      const backup = listBackups(folder).find(({ name }) => name === c.req.param("name"));
      return backup ? answer({ path: join(folder.backups, backup.name) }) : refuse("not-found");
    });
}
