-- AlterTable
ALTER TABLE "Ask" ADD COLUMN     "reportId" INTEGER;

-- AlterTable
ALTER TABLE "Character" ADD COLUMN     "fallId" INTEGER;

-- AlterTable
ALTER TABLE "Combatant" ADD COLUMN     "missedAt" INTEGER;

-- AlterTable
ALTER TABLE "Fight" ADD COLUMN     "audienceId" TEXT,
ADD COLUMN     "gone" JSONB;

-- AlterTable
ALTER TABLE "Hold" ADD COLUMN     "lapsed" BOOLEAN;

-- AlterTable
ALTER TABLE "Message" ADD COLUMN     "copiedFrom" TEXT;

-- AlterTable
ALTER TABLE "Result" ADD COLUMN     "buttons" JSONB;

-- CreateTable
CREATE TABLE "Uptime" (
    "id" TEXT NOT NULL,
    "shardCount" INTEGER NOT NULL,
    "shardIds" INTEGER[],
    "since" BIGINT NOT NULL,
    "until" BIGINT NOT NULL,

    CONSTRAINT "Uptime_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Uptime_until_idx" ON "Uptime"("until");

-- CreateIndex
CREATE INDEX "Absence_until_idx" ON "Absence"("until");

-- The first input typed in a fight's thread shows whether that thread is private.
UPDATE "Fight" SET "audienceId" = COALESCE(
  (SELECT "audienceId" FROM "Entry"
    WHERE "Entry"."campaignId" = "Fight"."campaignId" AND "Entry"."channelId" = "Fight"."threadId" AND "audienceId" IS NOT NULL
    ORDER BY id LIMIT 1),
  "channelId");

-- /undo passes over a player's private plans.
UPDATE "Entry" SET undoable = false FROM "Campaign"
  WHERE "Campaign".id = "campaignId" AND undoable AND secret AND cardinality("messageIds") = 0 AND "userId" <> ALL("gmIds")
    AND NOT changes @> '[{"table": "pools"}]' AND NOT changes @> '[{"table": "combatants"}]';
