-- AlterTable
ALTER TABLE "Campaign" ADD COLUMN     "peopleIds" TEXT[],
ADD COLUMN     "undoFloor" INTEGER;

-- AlterTable
ALTER TABLE "Entry" ADD COLUMN     "undoneIn" INTEGER;

-- AlterTable
ALTER TABLE "Message" ADD COLUMN     "imported" BOOLEAN;

-- CreateTable
CREATE TABLE "Purge" (
    "guildId" TEXT NOT NULL,
    "dueAt" BIGINT NOT NULL,

    CONSTRAINT "Purge_pkey" PRIMARY KEY ("guildId")
);

-- CreateIndex
CREATE INDEX "Purge_dueAt_idx" ON "Purge"("dueAt");

-- CreateIndex
CREATE INDEX "Campaign_peopleIds_idx" ON "Campaign" USING GIN ("peopleIds");
