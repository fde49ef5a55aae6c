/**
 * Sources of providers: git repositories, and indexes of ACP agents. docs/sources.md is the manual.
 *
 * The relay's procedures, for a team's sources. `sourceRef(source)` makes a SourceRef.
 *
 *   sources.watch        subscription  → TeamSource[], now and after each change
 *   sources.add          mutation      NewTeamSource → { sourceId }. Nothing is live yet; a review starts.
 *   sources.review       mutation      SourceRef & { via?: machine id }. Starts a review of what the ref
 *                                      names now ("check for updates"). Follow it in `TeamSource.review`.
 *   sources.getReview    query         { sourceId, digest } → SourceReview, of the ready review (against
 *                                      the live version) or of a version in the history
 *   sources.approve      mutation      SourceRef & Pin, those of the ready review; else SOURCE_REVIEW_STALE
 *   sources.discard      mutation      SourceRef. Drops the review, finished or not.
 *   sources.rollback     mutation      SourceRef & { from?: the live commit, so that a repeat is refused }
 *   sources.remove       mutation      SourceRef
 *   sources.consent      mutation      { sourceId, machineId, digest }. A private machine's owner accepts
 *                                      that version. A null digest declines the source, and removes it there.
 *   sources.retry        mutation      { sourceId, machineId? }. Without a machine, all that failed.
 *   machines.setLabels   mutation      { machineId, labels: MachineLabels }
 *   fleet.providers      subscription  { packed? } → ProviderGridChange[]
 *
 * A machine's procedures, for sources that were added on it. Reach them as any other, through the relay.
 *
 *   sources.list         query         → MachineSources, with the team's sources too
 *   sources.watch        subscription  → MachineSources
 *   sources.review       subscription  ReviewRequest → ReviewStep, ending after the one with the review
 *   sources.approve      mutation      Approval (a SourceReview has its fields) → MachineSource
 *   sources.rollback     mutation      { name } → MachineSource
 *   sources.remove       mutation      { name }
 *   sources.choose       mutation      { type, source }. Settles a conflict, between team sources too.
 *                                      A null source forgets the choice.
 *
 * A daemon's link, which the relay calls. An older daemon answers UNKNOWN_PROCEDURE.
 *
 *   assignSources        subscription  Assignment[], the complete set → AssignmentState[]
 *   fetchSource          subscription  SourceAddress → FetchStep, ending after the one with the content
 *   supplyIndex          mutation      SourceContent, of an assigned index that has changed since
 *   summariseProviders   subscription  → ProviderSummary[]
 */
import { z } from 'zod';
import type { Reason } from './errors';
import { Id, label, ReasonField } from './fields';
import {
  MAX_VERIFICATION_MESSAGE,
  PROVIDER_KINDS,
  PROVIDER_ORIGINS,
  type ProviderOrigin,
  VERIFICATION_STATES,
} from './provider';
import { BriefReadiness } from './readiness';
import { GitRef, INDEX_HAS_NO_REF, isIndexUrl, SourceName, SourceUrl } from './sources/address';

export {
  defaultSourceName,
  GitRef,
  INDEX_HAS_NO_REF,
  isIndexUrl,
  SourceName,
  SourceUrl,
} from './sources/address';

const MiB = 1024 * 1024;

export const SOURCE_LIMITS = {
  fetchMs: 5 * 60_000,
  fetchBytes: 100 * MiB,
  treeBytes: 32 * MiB,
  files: 10_000,
  indexAgents: 2000,
  pathLength: 400,
  /** The text that a review can show, measured as JSON. Manifests and specs must all fit. */
  textBytes: 4 * MiB,
  diffLength: MiB,
  fileDiffLength: 64 * 1024,
  /** A whole review, which must fit in one socket message. */
  reviewBytes: 7.5 * MiB,
  problems: 200,
  history: 10,
  sources: 100,
  labels: 32,
  summarisedProviders: 2500,
} as const;

/** For an index, a hash of its providers stands in. */
export const Commit = z.string().regex(/^[0-9a-f]{40}$/, 'Give the whole commit id');
export const Digest = z.string().regex(/^[0-9a-f]{64}$/, "Give the review's whole digest");

/** What an approval fixes. */
export const Pin = z.object({ commit: Commit, digest: Digest });
export type Pin = z.infer<typeof Pin>;

export const SourceAddress = z.object({ url: SourceUrl, ref: GitRef });
export type SourceAddress = z.infer<typeof SourceAddress>;

export const MachineLabel = label(64).toLowerCase();
export const MachineLabels = z
  .array(MachineLabel)
  .max(SOURCE_LIMITS.labels)
  .transform((labels) => [...new Set(labels)].sort());

// Reviews

/** Against the live version. In a first review, everything is `added`. */
export type Change = 'added' | 'changed' | 'removed' | 'unchanged';

/** Something that a provider runs, sets or types. */
export interface ReviewFact {
  /** `other` is a part that names files or code, such as `overrides` and `nativeHistory`. */
  kind: 'command' | 'variable' | 'keys' | 'other';
  /** What it is for, in words: "Launch", "Version probe", "Typed at start". */
  label: string;
  file: string;
  /** Where in the file: "spawn", "env.API_URL". */
  field: string;
  /** Whole, on one line, with control and invisible characters escaped. A variable is `NAME=value`. */
  value: string;
  change: Change;
  /** The live version's value, if it `changed`. */
  before?: string;
}

/** Another provider of the same type. */
export interface ReviewOverlap {
  relation: 'replaces' | 'shadowedBy' | 'conflictsWith';
  origin: ProviderOrigin;
  source?: string;
  /** The names of the machines that have it. */
  machines: string[];
}

export interface ReviewProvider {
  /** Its folder in the repository, which is unique in a review. */
  dir: string;
  type: string;
  name: string;
  category: string;
  version: string | null;
  previousVersion: string | null;
  change: Change;
  facts: ReviewFact[];
  overlaps: ReviewOverlap[];
  /** The machines on which the type is already enabled, so that approval alone lets it run. */
  enabledOn: string[];
}

export interface ReviewScript {
  path: string;
  change: Change;
  bytes: number;
  /** Whole. Null if it is binary, too large to show, or removed. */
  text: string | null;
}

export interface ReviewFile {
  path: string;
  change: Exclude<Change, 'unchanged'>;
  /** Unified diff hunks: lines that start with "@@", "+", "-", " " or "\". */
  diff: string;
  /** Why `diff` is not the whole change, or what it cannot show: "Cut: …", "Binary file". */
  note: string | null;
}

export const LoadProblem = z.object({
  severity: z.enum(['error', 'warning']),
  file: z.string().max(1000),
  line: z.number().int().optional(),
  message: z.string().max(1000),
});
export type LoadProblem = z.infer<typeof LoadProblem>;

/** All of it is a repository's text: show it as text. */
export interface SourceReview extends Pin, SourceAddress {
  name: string;
  /** The commit that it is compared with. Null in a first review. */
  baseCommit: string | null;
  /** Sentences to show first, such as that an enabled provider is replaced. */
  warnings: string[];
  providers: ReviewProvider[];
  scripts: ReviewScript[];
  /** The files that differ. */
  files: ReviewFile[];
  /** As the fetching machine's loader saw them. The digest does not cover these. */
  problems: LoadProblem[];
}

// A team's sources

export type SourceTarget =
  { kind: 'team' } | { kind: 'label'; label: string } | { kind: 'machine'; machineId: string };

/** With `machineId` it is for that machine, with `label` for those that have it, and otherwise for all. */
export const NewTeamSource = SourceAddress.extend({
  name: SourceName.optional(),
  machineId: z.string().max(64).optional(),
  label: MachineLabel.optional(),
})
  .strict()
  .refine(({ machineId, label }) => !(machineId && label), 'Give a machine or a label, not both')
  .refine(({ url, ref }) => !(ref && isIndexUrl(url)), INDEX_HAS_NO_REF);
export type NewTeamSource = z.input<typeof NewTeamSource>;

/** A source for one machine is named with that machine, on which the permission is judged. */
export const SourceRef = z.object({ sourceId: Id, machineId: z.string().max(64).optional() });
export type SourceRef = z.infer<typeof SourceRef>;

export function sourceRef({ id, target }: Pick<TeamSource, 'id' | 'target'>): SourceRef {
  return target.kind === 'machine' ? { sourceId: id, machineId: target.machineId } : { sourceId: id };
}

export interface TeamSourceVersion extends Pin {
  approvedAt: number;
  approvedBy: { id: string; name: string };
  rolledBackAt: number | null;
}

export type ReviewState =
  | { phase: 'fetching'; bytes: number }
  | ({ phase: 'ready' } & Pin)
  /** The ref still names the live commit. */
  | { phase: 'upToDate' }
  | { phase: 'failed'; error: Reason };

export type RolloutPhase =
  /** No version is approved yet. */
  | 'unapproved'
  /** It is private, and its owner has not accepted the live version. It keeps the last that they did. */
  | 'needsConsent'
  | 'declined'
  /** It catches up when it connects. An offline machine that already has the version is `live`. */
  | 'offline'
  | 'needsUpgrade'
  | 'fetching'
  | 'live'
  /** It tries again by itself. */
  | 'failed'
  /** By its policy. */
  | 'refused';

export interface MachineRollout {
  machineId: string;
  name: string;
  online: boolean;
  /** Whether it is private, and so the viewer's own, who may give or take back consent. */
  private: boolean;
  phase: RolloutPhase;
  /** What is live there, as last reported. */
  commit: string | null;
  error: Reason | null;
}

export interface TeamSource extends SourceAddress {
  id: string;
  name: string;
  target: SourceTarget;
  createdAt: number;
  /** Whether the viewer may review, approve, roll back and remove it. */
  canManage: boolean;
  live: TeamSourceVersion | null;
  /** What a rollback would make live. */
  previous: TeamSourceVersion | null;
  /** Newest first. */
  history: TeamSourceVersion[];
  review: ReviewState | null;
  /** The targeted machines that the viewer may see. */
  machines: MachineRollout[];
}

// A machine's sources

export interface MachineSource extends SourceAddress {
  name: string;
  /** Set if the team assigned it, in which case it is changed through the relay. */
  teamSourceId: string | null;
  phase: AssignmentState['phase'];
  commit: string | null;
  digest: string | null;
  error: Reason | null;
  /** Newest first: the live version, then those that a rollback goes through. */
  history: (Pin & { approvedAt: number; approvedBy: string })[];
  /** The types that it offers. */
  providers: string[];
}

export interface MachineSources {
  sources: MachineSource[];
  /** Each type that several sources offer. It cannot be launched until one is `chosen`. */
  conflicts: { type: string; sources: string[]; chosen: string | null }[];
  allowRemoteSources: boolean;
}

/** With a URL, a source to add. With a name alone, the update of one. */
export const ReviewRequest = z
  .strictObject({ name: SourceName.optional(), url: SourceUrl.optional(), ref: GitRef })
  .refine(({ name, url }) => name || url, 'Give a URL, or the name of a source');
export type ReviewRequest = z.input<typeof ReviewRequest>;

export type ReviewStep = { phase: 'fetching'; bytes: number } | { phase: 'ready'; review: SourceReview };

export const Approval = SourceAddress.extend({ name: SourceName, ...Pin.shape });
export type Approval = z.infer<typeof Approval>;

// The link

export const Assignment = Approval.extend({ sourceId: Id });
export type Assignment = z.infer<typeof Assignment>;

export const AssignmentState = z.object({
  sourceId: Id,
  phase: z.enum(['fetching', 'live', 'failed', 'refused']),
  commit: Commit.nullable(),
  error: ReasonField.nullable(),
});
export type AssignmentState = z.infer<typeof AssignmentState>;

/** A commit's files. The digest covers all but `text`, which its file's hash vouches for. */
export const SourceContent = z.object({
  format: z.literal(1),
  commit: Commit,
  files: z
    .array(
      z.object({
        path: z.string().min(1).max(SOURCE_LIMITS.pathLength),
        bytes: z.number().int().min(0).max(SOURCE_LIMITS.treeBytes),
        sha256: Digest,
        executable: z.boolean(),
        binary: z.boolean(),
        text: z.string().optional(),
      }),
    )
    .max(SOURCE_LIMITS.files),
});
export type SourceContent = z.infer<typeof SourceContent>;
export type SourceFile = SourceContent['files'][number];

export const FetchStep = z.discriminatedUnion('phase', [
  z.object({ phase: z.literal('fetching'), bytes: z.number().min(0) }),
  z.object({
    phase: z.literal('ready'),
    content: SourceContent,
    problems: z.array(LoadProblem).max(SOURCE_LIMITS.problems),
  }),
]);
export type FetchStep = z.infer<typeof FetchStep>;

// The fleet's providers

const Offer = z.object({ origin: z.enum(PROVIDER_ORIGINS), source: z.string().max(64).optional() });

export const ProviderSummary = Offer.extend({
  type: z.string().max(128),
  name: z.string().max(120),
  category: z.enum(PROVIDER_KINDS),
  version: z.string().max(64).nullable(),
  /** Of its manifest and specs, and its source's commit. Where two machines' differ, they have drifted. */
  digest: z.string().max(64),
  enabled: z.boolean(),
  /** Why it cannot be launched. */
  unavailable: ReasonField.shape.code.nullable(),
  shadows: z.array(Offer).max(SOURCE_LIMITS.sources + 1),
  verification: z
    .object({ state: z.enum(VERIFICATION_STATES), message: z.string().max(MAX_VERIFICATION_MESSAGE) })
    .optional()
    .catch(undefined),
  /** Null while its first probe runs. Absent while it is disabled, and from older daemons. */
  readiness: BriefReadiness.nullish().catch(undefined),
  adapter: z.object({ id: z.string().max(128), configurationId: z.string().max(128).optional() }).optional(),
  /** The sources that all offer it, while nobody has chosen. */
  conflict: z.array(z.string().max(64)).max(SOURCE_LIMITS.sources).nullable(),
});
export type ProviderSummary = z.infer<typeof ProviderSummary>;

export interface ProviderGridRow<Provider = ProviderSummary> {
  machineId: string;
  name: string;
  online: boolean;
  /** Its agent is too old to report providers. */
  needsUpgrade: boolean;
  /** While it is offline, when it was last seen with these providers. Otherwise null. */
  asOf: number | null;
  /** Null until it has reported. */
  providers: Provider[] | null;
}

/** `reset` comes first. A large fleet's rows follow in several batches, and all but the last end with `more`. */
export type PlainGridChange<Provider = ProviderSummary> =
  | { type: 'reset' }
  | { type: 'row'; row: ProviderGridRow<Provider>; more?: true }
  | { type: 'removed'; machineId: string };

/** Only with `packed`. A row's provider is a place in `common`, with its `checkedAt` if it has a readiness. */
export interface PackedGrid {
  type: 'packed';
  common: ProviderSummary[];
  changes: PlainGridChange<number | [place: number, checkedAt: number]>[];
}

export type ProviderGridChange = PlainGridChange | PackedGrid;
