-- AlterTable
ALTER TABLE "organization" ADD COLUMN     "auditRetentionDays" INTEGER;

-- AlterTable
ALTER TABLE "audit_event" ADD COLUMN     "machineName" TEXT,
ADD COLUMN     "privateTo" TEXT,
ADD COLUMN     "sessionTitle" TEXT;

-- CreateIndex
CREATE INDEX "audit_event_teamId_id_idx" ON "audit_event"("teamId", "id");

-- CreateIndex
CREATE INDEX "audit_event_teamId_storedAt_idx" ON "audit_event"("teamId", "storedAt");

-- Older events did not say whose they were to see, so they go by what their machine is now.
UPDATE "audit_event" e
SET "machineName" = m."name",
    "privateTo" = CASE WHEN m."visibility" = 'private' THEN coalesce(m."ownerId", '') END
FROM "machine" m WHERE m."id" = e."machineId";

UPDATE "audit_event" e SET "privateTo" = coalesce(m."ownerId", '')
FROM "source" s JOIN "machine" m ON m."id" = s."machineId"
WHERE s."id" = e."detail" ->> 'sourceId' AND m."visibility" = 'private';

-- The time before which a team's events may go. Null if it keeps them for good.
CREATE FUNCTION audit_kept_since(team TEXT) RETURNS TIMESTAMP LANGUAGE sql STABLE AS $$
  SELECT (now() AT TIME ZONE 'UTC') - make_interval(days => "auditRetentionDays")
  FROM "organization" WHERE "id" = team
$$;

-- An event is never changed. It goes only when its time is up, or with its team.
CREATE FUNCTION audit_append_only() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'DELETE' THEN
    IF OLD."storedAt" < audit_kept_since(OLD."teamId")
      OR NOT EXISTS (SELECT FROM "organization" WHERE "id" = OLD."teamId") THEN
      RETURN OLD;
    END IF;
  END IF;
  RAISE EXCEPTION 'The audit log is append-only';
END
$$;

CREATE TRIGGER audit_rows_append_only BEFORE UPDATE OR DELETE ON "audit_event"
  FOR EACH ROW EXECUTE FUNCTION audit_append_only();

CREATE TRIGGER audit_table_append_only BEFORE TRUNCATE ON "audit_event"
  FOR EACH STATEMENT EXECUTE FUNCTION audit_append_only();
