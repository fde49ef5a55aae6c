-- AlterTable
ALTER TABLE "invitation" ADD COLUMN     "tokenHash" TEXT NOT NULL,
ALTER COLUMN "email" DROP NOT NULL,
ALTER COLUMN "role" SET NOT NULL;

-- AlterTable
ALTER TABLE "apikey" ADD COLUMN     "role" TEXT,
ADD COLUMN     "teamId" TEXT;

-- A key has so far acted in the team that its user joined first.
UPDATE "apikey" SET "teamId" = (
  SELECT "organizationId" FROM "member" WHERE "userId" = "referenceId" ORDER BY "createdAt" LIMIT 1
);
DELETE FROM "apikey" WHERE "teamId" IS NULL;
ALTER TABLE "apikey" ALTER COLUMN "teamId" SET NOT NULL;

-- Every account so far was made by the relay's operator.
UPDATE "user" SET "emailVerified" = true;

-- CreateIndex
CREATE UNIQUE INDEX "account_providerId_accountId_key" ON "account"("providerId", "accountId");

-- CreateIndex
CREATE UNIQUE INDEX "invitation_tokenHash_key" ON "invitation"("tokenHash");

-- AddForeignKey
ALTER TABLE "apikey" ADD CONSTRAINT "apikey_teamId_referenceId_fkey" FOREIGN KEY ("teamId", "referenceId") REFERENCES "member"("organizationId", "userId") ON DELETE CASCADE ON UPDATE CASCADE;
