-- CreateTable
CREATE TABLE "source" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "ref" TEXT,
    "machineId" TEXT,
    "label" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "source_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "source_version" (
    "id" SERIAL NOT NULL,
    "sourceId" TEXT NOT NULL,
    "commit" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    "problems" JSONB NOT NULL,
    "approvedAt" TIMESTAMP(3),
    "approvedById" TEXT,
    "approvedByName" TEXT,
    "rolledBackAt" TIMESTAMP(3),

    CONSTRAINT "source_version_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "source_consent" (
    "sourceId" TEXT NOT NULL,
    "machineId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "digests" TEXT[],

    CONSTRAINT "source_consent_pkey" PRIMARY KEY ("sourceId","machineId")
);

-- CreateTable
CREATE TABLE "machine_report" (
    "machineId" TEXT NOT NULL,
    "format" INTEGER NOT NULL,
    "report" JSONB NOT NULL,

    CONSTRAINT "machine_report_pkey" PRIMARY KEY ("machineId")
);

-- CreateIndex
CREATE INDEX "source_teamId_idx" ON "source"("teamId");

-- CreateIndex
CREATE INDEX "source_version_sourceId_idx" ON "source_version"("sourceId");

-- AddForeignKey
ALTER TABLE "source" ADD CONSTRAINT "source_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "source" ADD CONSTRAINT "source_machineId_fkey" FOREIGN KEY ("machineId") REFERENCES "machine"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "source_version" ADD CONSTRAINT "source_version_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "source"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "source_consent" ADD CONSTRAINT "source_consent_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "source"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "source_consent" ADD CONSTRAINT "source_consent_machineId_fkey" FOREIGN KEY ("machineId") REFERENCES "machine"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "machine_report" ADD CONSTRAINT "machine_report_machineId_fkey" FOREIGN KEY ("machineId") REFERENCES "machine"("id") ON DELETE CASCADE ON UPDATE CASCADE;
