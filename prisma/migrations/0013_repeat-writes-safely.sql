-- AlterTable
ALTER TABLE "notification_claim" ADD COLUMN     "happenedAt" DOUBLE PRECISION,
ADD COLUMN     "session" TEXT;

-- AlterTable
ALTER TABLE "audit_event" ADD COLUMN     "writeKey" UUID;

-- CreateTable
CREATE TABLE "notification_delivery" (
    "eventId" TEXT NOT NULL,
    "targetId" TEXT NOT NULL,
    "attemptId" TEXT,

    CONSTRAINT "notification_delivery_pkey" PRIMARY KEY ("eventId","targetId")
);

-- CreateIndex
CREATE UNIQUE INDEX "audit_event_writeKey_key" ON "audit_event"("writeKey");

-- AddForeignKey
ALTER TABLE "notification_delivery" ADD CONSTRAINT "notification_delivery_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "notification_claim"("eventId") ON DELETE CASCADE ON UPDATE CASCADE;
