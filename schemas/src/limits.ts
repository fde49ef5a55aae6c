const KiB = 1024;
const MiB = 1024 * KiB;

/** Limits that more than one program enforces. */
export const LIMITS = {
  nameLength: 64,
  titleLength: 120,
  pathLength: 4096,
  lastLineLength: 200,
  reasonLength: 1000,
  dialogTitleLength: 300,
  dialogExcerptLength: 2000,
  dialogOptions: 20,
  dialogOptionLength: 200,
  closedDialogs: 50,
  messageImages: 8,
  messageLength: 512 * KiB,
  imageBytes: 2.5 * MiB,
  changedFiles: 3000,
  commitMessageLength: 64 * KiB,
  uploadBytes: 25 * MiB,
  uploadChunkBytes: 192 * KiB,
  sessionUploads: 200,
  sessionUploadBytes: 200 * MiB,
  instructionLength: 10_000,
  seenBy: 20,
  liveSessions: 200,
  endedSessions: 200,
  archivedSessions: 200,
  launchesAtOnce: 12,
  presets: 100,
  presetPromptLength: 16 * KiB,
  minCols: 10,
  maxCols: 500,
  minRows: 2,
  maxRows: 200,
  scrollbackLines: 5000,
  inputFrameBytes: 64 * KiB,
  outputFrameBytes: 64 * KiB,
  screenFrameBytes: 4 * MiB,
  /** Any one message on a socket. A call's JSON can take six bytes for each character of text. */
  socketMessageBytes: 8 * MiB,
  /** What a person may send in one socket message. Lower, so that a forwarded call always fits. */
  personMessageBytes: 4 * MiB,
  channelsPerPerson: 128,
  channelsPerMachine: 2048,
} as const;

export const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'] as const;
