-- AlterTable
ALTER TABLE "machine" ADD COLUMN     "draining" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "maxSessions" INTEGER;

-- CreateTable
CREATE TABLE "device_request" (
    "tokenHash" TEXT NOT NULL,
    "codeHash" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "info" JSONB NOT NULL,
    "address" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "answeredAt" TIMESTAMP(3),
    "approval" JSONB,

    CONSTRAINT "device_request_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "session_driving" (
    "machineId" TEXT NOT NULL,
    "sessionId" TEXT NOT NULL,
    "decided" JSONB NOT NULL,

    CONSTRAINT "session_driving_pkey" PRIMARY KEY ("machineId","sessionId")
);

-- CreateTable
CREATE TABLE "launch_preset" (
    "teamId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "launch" JSONB NOT NULL,
    "revision" INTEGER NOT NULL,
    "updatedBy" TEXT NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "launch_preset_pkey" PRIMARY KEY ("teamId","id")
);

-- CreateIndex
CREATE UNIQUE INDEX "device_request_codeHash_key" ON "device_request"("codeHash");

-- CreateIndex
CREATE INDEX "device_request_expiresAt_idx" ON "device_request"("expiresAt");

-- CreateIndex
CREATE UNIQUE INDEX "launch_preset_teamId_nameKey_key" ON "launch_preset"("teamId", "nameKey");

-- AddForeignKey
ALTER TABLE "session_driving" ADD CONSTRAINT "session_driving_machineId_fkey" FOREIGN KEY ("machineId") REFERENCES "machine"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "launch_preset" ADD CONSTRAINT "launch_preset_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;
