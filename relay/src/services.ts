import type { PrismaClient } from '@drover/prisma';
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
import type { Log } from './log';
import { type Notifications, openNotifications } from './notifications/notifications';
import { People } from './people/people';
import { Presets } from './presets/store';
import { openSources, type Sources } from './sources/sources';
import { openUsage, type Usage } from './usage/usage';

/** What the relay's features share. */
export interface Services {
  config: Config;
  log: Log;
  db: PrismaClient;
  auth: Auth;
  signInLimits: SignInLimits;
  audit: AuditLog;
  fleet: Fleet;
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
    const fleet = await Fleet.load(db, log);
    const audit = new AuditLog(db, fleet, log);
    const sources = await openSources({ db, fleet, log });
    const configurations = await openConfigurations({ db, fleet, log });
    const usage = await openUsage({ db, fleet, log });
    const notifications = await openNotifications({ config, db, fleet, log });
    const people = new People({ db, log, recheckMs: config.heartbeatMs });
    return {
      services: {
        config,
        log,
        db,
        auth,
        signInLimits: new SignInLimits(),
        audit,
        fleet,
        deviceCodes: new DeviceCodes(db),
        presets: new Presets(db, fleet),
        history: new DialogHistory(db),
        people,
        sources,
        configurations,
        usage,
        notifications,
        firstTeamId,
      },
      failed: database.failed,
      close: async () => {
        people.close();
        await notifications.close();
        await usage.close();
        await configurations.close();
        await sources.close();
        await fleet.close();
        await audit.close();
        await database.close();
      },
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}
