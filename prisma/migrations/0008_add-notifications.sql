-- CreateTable
CREATE TABLE "notification_preferences" (
    "memberId" TEXT NOT NULL,
    "needsYou" BOOLEAN NOT NULL,
    "finished" BOOLEAN NOT NULL,
    "failed" BOOLEAN NOT NULL,
    "sessions" TEXT NOT NULL,
    "excerpts" BOOLEAN NOT NULL,

    CONSTRAINT "notification_preferences_pkey" PRIMARY KEY ("memberId")
);

-- CreateTable
CREATE TABLE "notification_target" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "memberId" TEXT,
    "signInId" TEXT,
    "format" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "fingerprint" TEXT,
    "publicKey" TEXT,
    "secret" TEXT NOT NULL,
    "relayUrl" TEXT NOT NULL,
    "lastDelivery" JSONB,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "notification_target_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "notification_claim" (
    "eventId" TEXT NOT NULL,
    "claimedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "notification_claim_pkey" PRIMARY KEY ("eventId")
);

-- CreateTable
CREATE TABLE "push_key" (
    "id" INTEGER NOT NULL,
    "publicKey" TEXT NOT NULL,
    "privateKey" TEXT NOT NULL,

    CONSTRAINT "push_key_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "notification_target_fingerprint_key" ON "notification_target"("fingerprint");

-- CreateIndex
CREATE INDEX "notification_target_userId_idx" ON "notification_target"("userId");

-- CreateIndex
CREATE INDEX "notification_target_memberId_idx" ON "notification_target"("memberId");

-- CreateIndex
CREATE INDEX "notification_target_signInId_idx" ON "notification_target"("signInId");

-- CreateIndex
CREATE INDEX "notification_claim_claimedAt_idx" ON "notification_claim"("claimedAt");

-- AddForeignKey
ALTER TABLE "notification_preferences" ADD CONSTRAINT "notification_preferences_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "notification_target" ADD CONSTRAINT "notification_target_userId_fkey" FOREIGN KEY ("userId") REFERENCES "user"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "notification_target" ADD CONSTRAINT "notification_target_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "notification_target" ADD CONSTRAINT "notification_target_signInId_fkey" FOREIGN KEY ("signInId") REFERENCES "session"("id") ON DELETE CASCADE ON UPDATE CASCADE;
