import { HOUR_MS } from '@drover/schemas/duration';
import { DroverError } from '@drover/schemas/errors';
import { USAGE_LIMITS, type UsageFilter, type UsageReport } from '@drover/schemas/usage-report';
import { DateTime } from 'luxon';

const MOST_DAYS = { byHour: 2, byDay: 92 };
const CALENDAR = { zone: 'UTC' };

type Interval = UsageReport['interval'];

/** Whole days of one time zone. They are reckoned here, so that the database needs no zones of its own. */
export class Range {
  /** Its first and last days, as dates. */
  readonly from: string;
  readonly to: string;
  readonly startMs: number;
  /** The first moment after it. */
  readonly endMs: number;
  readonly interval: Interval;
  /** Dates are counted in UTC, where every day exists and is as long as the next. */
  readonly #days: DateTime[];
  readonly #zone: string;

  constructor(
    { from, to, days, timeZone }: Pick<UsageFilter, 'from' | 'to' | 'days' | 'timeZone'>,
    now: number,
  ) {
    const last = DateTime.fromISO(to ?? dateOf(DateTime.fromMillis(now, { zone: timeZone })), CALENDAR);
    const first = from ? DateTime.fromISO(from, CALENDAR) : last.minus({ days: days - 1 });
    const length = last.diff(first, 'days').days + 1;
    if (length < 1)
      throw new DroverError('INVALID_INPUT', 'The first day is after the last. Choose an earlier one.');
    if (length > USAGE_LIMITS.days)
      throw new DroverError(
        'INVALID_INPUT',
        `A range can be ${USAGE_LIMITS.days} days at most. Choose a shorter one.`,
      );
    this.#zone = timeZone;
    this.#days = Array.from({ length }, (_, days) => first.plus({ days }));
    this.from = dateOf(first);
    this.to = dateOf(last);
    this.startMs = this.#startOf(first);
    this.endMs = this.#startOf(last.plus({ days: 1 }));
    this.interval = length <= MOST_DAYS.byHour ? 'hour' : length <= MOST_DAYS.byDay ? 'day' : 'week';
  }

  get dates(): string[] {
    return this.#days.map(dateOf);
  }

  /** When each period begins. Weeks begin on Monday, apart from the first. */
  starts(interval: Interval = this.interval): number[] {
    if (interval === 'hour') {
      const length = Math.ceil((this.endMs - this.startMs) / HOUR_MS);
      return Array.from({ length }, (_, hours) => this.startMs + hours * HOUR_MS);
    }
    return this.#days
      .filter(({ weekday }, index) => interval === 'day' || index === 0 || weekday === 1)
      .map((day) => this.#startOf(day));
  }

  #startOf({ year, month, day }: DateTime): number {
    return DateTime.fromObject({ year, month, day }, { zone: this.#zone }).toMillis();
  }
}

const dateOf = (day: DateTime): string => day.toISODate() ?? '';
