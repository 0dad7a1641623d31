// What the server's HTTP routes answer, as both ends know it.
import type { NameRefusal } from "../core/text.ts";
import type { RecordRefusal } from "../records/record.ts";

/** A refusal's body is `{ refused, message }`; the message is English, and the page words the code itself. */
export type ApiRefusal = CommonRefusal | RecordApiRefusal | PictureApiRefusal;

/** What a route of any feature may answer. */
export type CommonRefusal =
  | NameRefusal
  | "not-kept"
  | "not-found"
  | "no-such-room"
  | "not-owner"
  | "under-way"
  | "bad-request"
  | "too-large"
  | "too-slow"
  | "too-many-requests"
  | "wrong-host"
  | "wrong-origin"
  | "host-only"
  | "server-error";

export type RecordApiRefusal =
  | Exclude<RecordRefusal, NameRefusal>
  | "repeated"
  | "records-full"
  | "day-ahead"
  | "try-first";
/** Why the host won't take a run from this token. */
export type SenderRefusal = "signed-out" | "player-deleted" | "unknown-player";
export type PictureApiRefusal = "not-a-jpeg" | "pictures-full" | "own-photos-full";
export type RestoreRefusal =
  | "not-a-backup"
  | "backup-damaged"
  | "backup-newer"
  | "restoring"
  | "folder-taken";

export type Info = {
  /** What other devices should open, or null while the PC is on no network. Behind a proxy it may have a path. */
  origin: string | null;
  /** Whether the request carried the host's key. */
  isHost: boolean;
  today: string;
  keeping: boolean;
  /** The page came through a proxy that --public-url doesn't name, so its writes will be refused. */
  needsPublicUrl?: true;
  /** For the host: how many devices wait for its approval, if any do. */
  approvals?: number;
  /** What `origin` was, for ten minutes after it has changed. */
  movedFrom?: string;
};

/** Why records aren't being kept, or that a damaged database was replaced. */
export type StoreProblem = "unwritable" | "newer" | "damaged";
/** Another program holds the database; it was deleted or moved while in use; or loading it failed. */
export type UnwritableCause = "locked" | "missing" | "unreadable";

/** `backup` is the date of the backup that was brought back; `rescued`, whether `file` could still be read in part. */
export type Damage = { date: number; backup: number | null; rescued: boolean; file: string };
export type BackupSummary = { name: string; date: number; beforeRestore: boolean };

/** Single values were damaged: so many came back from a backup, the oldest of which has this date, or are lost. */
export type Mended = { date: number; restored: number; lost: number; backup: number | null; file: string };
/** The database is damaged; the backup was made without some pictures; or anything else, such as a full disk. */
export type BackupFailure = { date: number; cause: "damaged" | "pictures" | "other" };
/** `done` runs from 0 to 1, and is null where the end isn't known. */
export type Progress = { done: number | null };

/** A restore that is under way, or how it ended. */
export type RestoreState =
  | { step: "upload" | "reading" | "keeping" | "placing" } & Progress
  | { step: "over"; refused: RestoreRefusal | "too-large" | "not-kept" | null; missingPictures: number };

export type HostStatus = {
  /** Best first. */
  addresses: { adapter: string; address: string }[];
  chosen: string | null;
  origin: string | null;
  devices: number;
  /** Milliseconds since another device was last connected, or since the start. */
  aloneFor: number;
  dataFolder: string;
  picturesFolder: string;
  problem: StoreProblem | null;
  cause: UnwritableCause | null;
  /** Results or rooms could not be written and are held in memory, from where a backup has them too. */
  isWaiting: boolean;
  /** Stays until the host dismisses it. */
  damage: Damage | null;
  mended: Mended | null;
  /** The date of a backup at quitting that holds what the database could not take. */
  rescued: number | null;
  canBackUp: boolean;
  /** Stays until an automatic backup succeeds. */
  backupFailure: BackupFailure | null;
  /** The automatic backup that is being made. */
  backingUp: Progress | null;
  /** The latest since the start. */
  restore: RestoreState | null;
  isQuitting: boolean;
  /** The automatic backups, the last one made first. */
  backups: BackupSummary[];
};
