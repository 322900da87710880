-- AlterTable
ALTER TABLE "Campaign" ADD COLUMN     "nudgeAt" BIGINT;

-- AlterTable
ALTER TABLE "Character" ADD COLUMN     "orders" JSONB;

-- AlterTable
ALTER TABLE "Combatant" ADD COLUMN     "actions" INTEGER NOT NULL,
ADD COLUMN     "rolledRound" INTEGER,
ADD COLUMN     "targetIds" INTEGER[];

-- AlterTable
ALTER TABLE "Fight" ADD COLUMN     "deadlineAt" BIGINT,
ADD COLUMN     "dueAt" BIGINT,
ADD COLUMN     "fightOn" BOOLEAN NOT NULL,
ADD COLUMN     "heardRound" INTEGER NOT NULL,
ADD COLUMN     "reminderId" INTEGER;

-- AlterTable
ALTER TABLE "Message" ADD COLUMN     "postedAt" BIGINT;

-- AlterTable
ALTER TABLE "Result" ADD COLUMN     "block" INTEGER;

-- CreateTable
CREATE TABLE "Hold" (
    "campaignId" INTEGER NOT NULL,
    "id" INTEGER NOT NULL,
    "fightId" INTEGER NOT NULL,
    "round" INTEGER NOT NULL,
    "actorIds" INTEGER[],
    "action" JSONB NOT NULL,
    "aims" JSONB NOT NULL,
    "say" TEXT,

    CONSTRAINT "Hold_pkey" PRIMARY KEY ("campaignId","id")
);

-- CreateTable
CREATE TABLE "Absence" (
    "campaignId" INTEGER NOT NULL,
    "id" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "chosen" BOOLEAN NOT NULL,
    "until" BIGINT,

    CONSTRAINT "Absence_pkey" PRIMARY KEY ("campaignId","id")
);

-- CreateTable
CREATE TABLE "Subscriber" (
    "campaignId" INTEGER NOT NULL,
    "id" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "Subscriber_pkey" PRIMARY KEY ("campaignId","id")
);

-- CreateTable
CREATE TABLE "Ask" (
    "campaignId" INTEGER NOT NULL,
    "id" INTEGER NOT NULL,
    "lane" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "what" TEXT NOT NULL,
    "reason" TEXT,
    "tally" JSONB NOT NULL,
    "stopped" BOOLEAN NOT NULL,
    "open" BOOLEAN NOT NULL,
    "dueAt" BIGINT,

    CONSTRAINT "Ask_pkey" PRIMARY KEY ("campaignId","id")
);

-- CreateIndex
CREATE INDEX "Ask_campaignId_open_idx" ON "Ask"("campaignId", "open");

-- CreateIndex
CREATE INDEX "Ask_dueAt_idx" ON "Ask"("dueAt");

-- CreateIndex
CREATE INDEX "Campaign_nudgeAt_idx" ON "Campaign"("nudgeAt");

-- CreateIndex
CREATE INDEX "Fight_dueAt_idx" ON "Fight"("dueAt");

-- AddForeignKey
ALTER TABLE "Hold" ADD CONSTRAINT "Hold_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Absence" ADD CONSTRAINT "Absence_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Subscriber" ADD CONSTRAINT "Subscriber_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Ask" ADD CONSTRAINT "Ask_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;
