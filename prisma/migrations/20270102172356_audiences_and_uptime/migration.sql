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

-- An imported fight has no thread. The input that posted its tracker shows where it was fought.
UPDATE "Fight" SET "audienceId" = (
  SELECT CASE WHEN "Fight".ended OR "Entry"."audienceId" = "Fight"."channelId" THEN "Entry"."audienceId" END FROM "Entry"
    WHERE "Entry"."campaignId" = "Fight"."campaignId" AND "Entry".id < tracker.id ORDER BY "Entry".id DESC LIMIT 1)
  FROM (SELECT "campaignId", lane, max(id) AS id FROM "Message" WHERE kind = 'tracker' GROUP BY 1, 2) tracker
  WHERE "threadId" IS NULL AND tracker."campaignId" = "Fight"."campaignId" AND tracker.lane = 'fight:' || "Fight".id;

-- The message that holds a dying hero's button.
UPDATE "Character" SET "fallId" = fall.id
  FROM (SELECT "campaignId", post #>> '{controls,0,route,1}' AS hero, max(id) AS id FROM "Message"
    WHERE post #>> '{controls,0,route,0}' = 'lasting' AND NOT undone GROUP BY 1, 2) fall
  WHERE fall."campaignId" = "Character"."campaignId" AND fall.hero = "Character".id::text AND status ->> 'fallPoints' IS NOT NULL;

-- /undo passes over a player's private plans.
UPDATE "Entry" SET undoable = false FROM "Campaign"
  WHERE "Campaign".id = "campaignId" AND undoable AND secret AND cardinality("messageIds") = 0 AND "userId" <> ALL("gmIds")
    AND NOT changes @> '[{"table": "pools"}]' AND NOT changes @> '[{"table": "combatants"}]';
