-- CreateTable
CREATE TABLE "provider_configuration" (
    "teamId" TEXT NOT NULL,
    "configId" TEXT NOT NULL,
    "document" JSONB NOT NULL,
    "revision" INTEGER NOT NULL,
    "updatedBy" TEXT NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "provider_configuration_pkey" PRIMARY KEY ("teamId","configId")
);

-- AddForeignKey
ALTER TABLE "provider_configuration" ADD CONSTRAINT "provider_configuration_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;
