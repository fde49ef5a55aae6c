-- AlterTable
ALTER TABLE "notification_target" ADD COLUMN     "apiKeyId" TEXT;

-- CreateIndex
CREATE INDEX "notification_target_apiKeyId_idx" ON "notification_target"("apiKeyId");

-- AddForeignKey
ALTER TABLE "notification_target" ADD CONSTRAINT "notification_target_apiKeyId_fkey" FOREIGN KEY ("apiKeyId") REFERENCES "apikey"("id") ON DELETE CASCADE ON UPDATE CASCADE;
