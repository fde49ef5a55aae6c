-- CreateTable
CREATE TABLE "usage_session" (
    "key" BIGSERIAL NOT NULL,
    "machineId" TEXT NOT NULL,
    "sessionId" TEXT NOT NULL,
    "revision" BIGINT NOT NULL,
    "title" TEXT NOT NULL,
    "providerType" TEXT NOT NULL,
    "providerName" TEXT NOT NULL,
    "person" TEXT NOT NULL,
    "createdAt" BIGINT NOT NULL,
    "endedAt" BIGINT,
    "activeAt" BIGINT NOT NULL,
    "format" INTEGER NOT NULL,
    "totals" JSONB NOT NULL,
    "mark" JSONB NOT NULL,
    "note" TEXT,
    "sliceCount" INTEGER NOT NULL,

    CONSTRAINT "usage_session_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "usage_slice" (
    "sessionKey" BIGINT NOT NULL,
    "position" INTEGER NOT NULL,
    "at" BIGINT NOT NULL,
    "model" TEXT,
    "inputTokens" DOUBLE PRECISION,
    "outputTokens" DOUBLE PRECISION,
    "cachedInputTokens" DOUBLE PRECISION,
    "cacheWriteTokens" DOUBLE PRECISION,
    "reasoningTokens" DOUBLE PRECISION,
    "totalTokens" DOUBLE PRECISION,
    "cost" DOUBLE PRECISION,
    "currency" TEXT,

    CONSTRAINT "usage_slice_pkey" PRIMARY KEY ("sessionKey","position")
);

-- CreateIndex
CREATE INDEX "usage_session_activeAt_idx" ON "usage_session"("activeAt");

-- CreateIndex
CREATE UNIQUE INDEX "usage_session_machineId_sessionId_key" ON "usage_session"("machineId", "sessionId");

-- AddForeignKey
ALTER TABLE "usage_session" ADD CONSTRAINT "usage_session_machineId_fkey" FOREIGN KEY ("machineId") REFERENCES "machine"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "usage_slice" ADD CONSTRAINT "usage_slice_sessionKey_fkey" FOREIGN KEY ("sessionKey") REFERENCES "usage_session"("key") ON DELETE CASCADE ON UPDATE CASCADE;
