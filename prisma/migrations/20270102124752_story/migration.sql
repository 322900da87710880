-- AlterTable
ALTER TABLE "Entry" ADD COLUMN     "audienceId" TEXT;

-- AlterTable
ALTER TABLE "Message" ADD COLUMN     "webhookId" TEXT;

-- CreateIndex
CREATE INDEX "Campaign_gmIds_idx" ON "Campaign" USING GIN ("gmIds");

-- CreateIndex
CREATE INDEX "Entry_userId_campaignId_id_idx" ON "Entry"("userId", "campaignId", "id");

-- CreateIndex
CREATE INDEX "Message_parked_campaignId_idx" ON "Message"("parked", "campaignId");
