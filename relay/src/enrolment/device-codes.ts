import type { Prisma, PrismaClient } from '@drover/prisma';
import type { AskingDevice, DeviceGrant, DeviceRequest, DeviceStatus } from '@drover/schemas/device-code';
import { DroverError } from '@drover/schemas/errors';
import type { Account, MachineInfo } from '@drover/schemas/machine';
import type { Visibility } from '@drover/schemas/permissions';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { asMember } from '../accounts/members/authority';
import { auditRow } from '../audit/audit-log';
import { readerOf } from '../audit/place';
import { networkOf } from '../http/client-address';
import type { CallContext } from '../people/access';
import type { Limiter, NewLimiter } from '../replicas/limiters';
import { storable } from '../storable';
import { hashToken, newToken } from '../tokens';
import { spend } from '../too-many';
import { admitEnrolmentToken, termsFor } from './tokens';
import { newUserCode, readUserCode } from './user-code';

const CODE_MS = 10 * 60_000;
/** Kept a while longer, so that a late user is told that the code expired and not that it is unknown. */
const EXPIRED_KEPT_MS = 60 * 60_000;
export const DEVICE_LIMITS = { waiting: 1000, requestsPerAddress: 30, wrongCodes: 10 };
const START_AGAIN = 'Run "drover connect" again for a new one.';

const expired = () => new DroverError('TOKEN_EXPIRED', `That code has expired. ${START_AGAIN}`);
const used = () => new DroverError('TOKEN_USED', `That code has already been answered. ${START_AGAIN}`);

/** Machines that have asked to join. A request belongs to no team until someone answers its code. */
export class DeviceCodes {
  readonly #requests: Limiter;
  /** Each of an address's requests asks once a second. */
  readonly #polls = new RateLimiterMemory({
    points: 2 * 60 * DEVICE_LIMITS.requestsPerAddress,
    duration: 60,
  });
  readonly #guesses: Limiter;

  constructor(
    private readonly db: PrismaClient,
    newLimiter: NewLimiter,
  ) {
    this.#requests = newLimiter('joining', {
      points: DEVICE_LIMITS.requestsPerAddress,
      duration: CODE_MS / 1000,
    });
    this.#guesses = newLimiter('codes', { points: DEVICE_LIMITS.wrongCodes, duration: 5 * 60 });
  }

  async ask(request: DeviceRequest, address: string): Promise<Omit<DeviceGrant, 'url'>> {
    await spend(this.#requests, networkOf(address), 'machines at this address have asked to join');
    const code = newUserCode();
    const { token, hash } = newToken('enrolment');
    const now = Date.now();
    await this.db.$transaction(async (tx) => {
      const waiting = await tx.deviceRequest.count({ where: { expiresAt: { gt: new Date(now) } } });
      if (waiting >= DEVICE_LIMITS.waiting) {
        const message = 'Too many machines are waiting to join. Try again later, or use --token.';
        throw new DroverError('LIMIT_EXCEEDED', message);
      }
      const keys = { codeHash: hashToken(code), tokenHash: hash };
      await tx.deviceRequest.create({
        data: { ...keys, ...storable(request), address, expiresAt: new Date(now + CODE_MS) },
      });
    });
    return { code, token, expiresInMs: CODE_MS };
  }

  async status(token: string, address: string): Promise<DeviceStatus> {
    await spend(this.#polls, networkOf(address), 'questions from this address');
    const row = await this.db.deviceRequest.findUnique({ where: { tokenHash: hashToken(token) } });
    if (!row) throw new DroverError('TOKEN_INVALID', `This relay does not know that request. ${START_AGAIN}`);
    if (row.approval) return { approval: row.approval as DeviceStatus['approval'] };
    if (row.answeredAt) throw new DroverError('ENROLMENT_DENIED', 'The request was denied in the browser.');
    if (row.expiresAt <= new Date()) throw expired();
    return { approval: null };
  }

  async describe(typed: string, { user }: Account): Promise<AskingDevice> {
    const { code, name, info, address, createdAt, expiresAt } = await this.#find(typed, user.id);
    const times = { askedAt: createdAt.getTime(), expiresAt: expiresAt.getTime() };
    return { code, name, info: info as MachineInfo, address, ...times };
  }

  /** Makes the machine's secret an enrolment token of the approver's. */
  approve(ctx: CallContext, typed: string, visibility: Visibility): Promise<{ enrolmentId: string }> {
    const { user, team } = ctx.connection.account;
    const privateTo = readerOf({ visibility, ownerId: user.id });
    return this.#answer(ctx, { typed, privateTo }, async (tx, tokenHash) => {
      const approval = { by: user.name, team: team.name, visibility };
      await tx.deviceRequest.update({ where: { tokenHash }, data: { approval } });
      const terms = termsFor(ctx.connection, visibility);
      const { enrolmentId } = await admitEnrolmentToken(tx, terms, { tokenHash, lifeMs: CODE_MS });
      return { enrolmentId };
    });
  }

  deny(ctx: CallContext, typed: string): Promise<void> {
    return this.#answer(ctx, { typed, privateTo: null }, async () => {});
  }

  async expire(now: number): Promise<void> {
    await this.db.deviceRequest.deleteMany({ where: { expiresAt: { lt: new Date(now - EXPIRED_KEPT_MS) } } });
  }

  /** Of any number of answers to one code, one gets through. */
  async #answer<T>(
    ctx: CallContext,
    { typed, privateTo }: { typed: string; privateTo: string | null },
    act: (tx: Prisma.TransactionClient, tokenHash: string) => Promise<T>,
  ): Promise<T> {
    const { user, team } = ctx.connection.account;
    const { tokenHash, name, info, address } = await this.#find(typed, user.id);
    return asMember(ctx, async (tx) => {
      const { count } = await tx.deviceRequest.updateMany({
        where: { tokenHash, answeredAt: null },
        data: { answeredAt: new Date() },
      });
      if (count === 0) throw used();
      // The answer is audited as a call. This says what it was an answer to.
      const detail = { name, hostname: (info as MachineInfo).hostname, address };
      const actor = { kind: 'machine', name } as const;
      await tx.auditEvent.create({
        data: auditRow({ teamId: team.id, actor, action: 'enrolment.request', detail, privateTo }),
      });
      return act(tx, tokenHash);
    });
  }

  /** A guess is counted before it is tried, so that guesses sent at once cannot pass the limit. */
  async #find(typed: string, userId: string) {
    const code = readUserCode(typed);
    if (!code) throw new DroverError('INVALID_INPUT', 'A code has eight consonants, such as BCDF-GHJK.');
    await spend(this.#guesses, userId, 'wrong codes');
    const row = await this.db.deviceRequest.findUnique({ where: { codeHash: hashToken(code) } });
    if (!row)
      throw new DroverError('TOKEN_INVALID', 'No machine is waiting with that code. Check its letters.');
    await this.#guesses.reward(userId);
    if (row.answeredAt) throw used();
    if (row.expiresAt <= new Date()) throw expired();
    return { ...row, code };
  }
}
