import type { PrismaClient, Transact } from '@drover/prisma';
import { type Auth, createAuth } from './accounts/auth';
import { SignInLimits } from './accounts/sign-in-limits';
import { ensureFirstTeam } from './accounts/teams';
import { AuditLog } from './audit/audit-log';
import type { Config } from './config';
import { type Configurations, openConfigurations } from './configurations/configurations';
import { cookieSecret, openConfiguredDatabase } from './database';
import { DeviceCodes } from './enrolment/device-codes';
import { Fleet } from './fleet/fleet';
import { DialogHistory } from './inbox/history';
import { credentialFinder, type FindCredential } from './link/credentials';
import type { Log } from './log';
import { Activity } from './monitoring/activity';
import { Health } from './monitoring/health';
import { type Notifications, openNotifications } from './notifications/notifications';
import { People } from './people/people';
import { Presets } from './presets/store';
import { limiters, type NewLimiter } from './replicas/limiters';
import { Replicas } from './replicas/replicas';
import { Rereading } from './replicas/rereading';
import { openSources, type Sources } from './sources/sources';
import { openUsage, type Usage } from './usage/usage';

/** What features are built on. */
export interface Foundations {
  config: Config;
  log: Log;
  db: PrismaClient;
  fleet: Fleet;
  replicas: Replicas;
  newLimiter: NewLimiter;
}

/** What the relay's features share. */
export interface Services extends Foundations {
  transact: Transact;
  activity: Activity;
  health: Health;
  auth: Auth;
  signInLimits: SignInLimits;
  audit: AuditLog;
  findCredential: FindCredential;
  deviceCodes: DeviceCodes;
  presets: Presets;
  history: DialogHistory;
  people: People;
  sources: Sources;
  configurations: Configurations;
  usage: Usage;
  notifications: Notifications;
  firstTeamId: string;
}

export interface OpenServices {
  services: Services;
  /** Resolves if the database stops, after which the relay is of no use. */
  failed: Promise<Error>;
  close(): Promise<void>;
}

export async function openServices(config: Config, log: Log): Promise<OpenServices> {
  const database = await openConfiguredDatabase(config);
  try {
    const db = database.client;
    const secret = await cookieSecret(database, config);
    const auth = createAuth({ db, log, secret, publicUrl: config.publicUrl });
    const firstTeamId = await ensureFirstTeam(db);
    const replicas = new Replicas(config.natsUrls !== undefined);
    const fleet = await Fleet.load(db, log, replicas);
    const newLimiter = limiters(db, replicas);
    const foundations = { config, log, db, fleet, replicas, newLimiter };
    const audit = new AuditLog(foundations);
    const sources = await openSources(foundations);
    const configurations = await openConfigurations(foundations);
    const usage = await openUsage(foundations);
    const notifications = await openNotifications(foundations);
    const people = new People(foundations);
    const health = new Health(foundations);
    const rereading = config.databaseUrl ? new Rereading(replicas, log, config.heartbeatMs) : undefined;
    let leaveReplicas: (() => Promise<void>) | undefined;
    const opened = {
      services: {
        ...foundations,
        transact: database.transact,
        activity: new Activity(),
        health,
        auth,
        signInLimits: new SignInLimits(newLimiter),
        audit,
        findCredential: credentialFinder(db),
        deviceCodes: new DeviceCodes(db, newLimiter),
        presets: new Presets(db, fleet, replicas),
        history: new DialogHistory(db, fleet),
        people,
        sources,
        configurations,
        usage,
        notifications,
        firstTeamId,
      },
      failed: database.failed,
      close: async () => {
        health.close();
        people.close();
        await rereading?.close();
        await notifications.close();
        await usage.close();
        await configurations.close();
        await sources.close();
        await fleet.close();
        await audit.close();
        await leaveReplicas?.();
        await database.close();
      },
    };
    if (rereading && replicas.areShared) {
      const { joinReplicas } = await import('./replicas/join');
      leaveReplicas = await joinReplicas(opened.services, secret, rereading).catch(async (error) => {
        await opened.close();
        throw error;
      });
    }
    return opened;
  } catch (error) {
    await database.close();
    throw error;
  }
}
