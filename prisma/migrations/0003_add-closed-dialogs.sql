-- CreateTable
CREATE TABLE "closed_dialog" (
    "key" TEXT NOT NULL,
    "machineId" TEXT NOT NULL,
    "sessionId" TEXT NOT NULL,
    "dialogId" TEXT NOT NULL,
    "sessionTitle" TEXT NOT NULL,
    "providerName" TEXT NOT NULL,
    "cwd" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "excerpt" TEXT,
    "excerptIsDiff" BOOLEAN NOT NULL,
    "outcome" TEXT NOT NULL,
    "offeredAgain" BOOLEAN NOT NULL,
    "byKind" TEXT,
    "byId" TEXT,
    "byName" TEXT,
    "optionId" TEXT,
    "optionLabel" TEXT,
    "openedAt" TIMESTAMP(3) NOT NULL,
    "closedAt" TIMESTAMP(3) NOT NULL,
    "excerptExpires" TIMESTAMP(3),

    CONSTRAINT "closed_dialog_pkey" PRIMARY KEY ("key")
);

-- CreateIndex
CREATE INDEX "closed_dialog_machineId_closedAt_idx" ON "closed_dialog"("machineId", "closedAt");

-- CreateIndex
CREATE INDEX "closed_dialog_closedAt_key_idx" ON "closed_dialog"("closedAt", "key");

-- CreateIndex
CREATE INDEX "closed_dialog_excerptExpires_idx" ON "closed_dialog"("excerptExpires");

-- CreateIndex
CREATE UNIQUE INDEX "closed_dialog_machineId_sessionId_dialogId_key" ON "closed_dialog"("machineId", "sessionId", "dialogId");

-- AddForeignKey
ALTER TABLE "closed_dialog" ADD CONSTRAINT "closed_dialog_machineId_fkey" FOREIGN KEY ("machineId") REFERENCES "machine"("id") ON DELETE CASCADE ON UPDATE CASCADE;
