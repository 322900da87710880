-- CreateTable
CREATE TABLE "Campaign" (
    "id" SERIAL NOT NULL,
    "guildId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "ruleset" TEXT NOT NULL,
    "settings" JSONB NOT NULL,
    "gmIds" TEXT[],
    "homeChannelId" TEXT NOT NULL,
    "gmThreadId" TEXT,
    "hour" INTEGER NOT NULL,
    "adventure" INTEGER NOT NULL,
    "nextId" INTEGER NOT NULL,
    "nudgeAt" BIGINT,
    "undoFloor" INTEGER,
    "peopleIds" TEXT[],

    CONSTRAINT "Campaign_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Channel" (
    "id" TEXT NOT NULL,
    "campaignId" INTEGER NOT NULL,

    CONSTRAINT "Channel_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Character" (
    "campaignId" INTEGER NOT NULL,
    "id" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "ownerId" TEXT,
    "active" BOOLEAN NOT NULL,
    "retired" BOOLEAN NOT NULL,
    "hasRolled" BOOLEAN NOT NULL,
    "approved" BOOLEAN NOT NULL,
    "portrait" TEXT,
    "sheet" JSONB NOT NULL,
    "status" JSONB NOT NULL,
    "conditions" JSONB NOT NULL,
    "orders" JSONB,

    CONSTRAINT "Character_pkey" PRIMARY KEY ("campaignId","id")
);

-- CreateTable
CREATE TABLE "Pool" (
    "campaignId" INTEGER NOT NULL,
    "characterId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "current" INTEGER NOT NULL,
    "max" INTEGER NOT NULL,

    CONSTRAINT "Pool_pkey" PRIMARY KEY ("campaignId","characterId","name")
);

-- CreateTable
CREATE TABLE "Fight" (
    "campaignId" INTEGER NOT NULL,
    "id" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "threadId" TEXT,
    "openingId" INTEGER,
    "trackerId" INTEGER,
    "ended" BOOLEAN NOT NULL,
    "paused" TEXT,
    "decided" TEXT,
    "surprise" TEXT,
    "round" INTEGER NOT NULL,
    "block" INTEGER NOT NULL,
    "blockIds" INTEGER[],
    "heardRound" INTEGER NOT NULL,
    "fightOn" BOOLEAN NOT NULL,
    "deadlineAt" BIGINT,
    "reminderId" INTEGER,
    "dueAt" BIGINT,

    CONSTRAINT "Fight_pkey" PRIMARY KEY ("campaignId","id")
);

-- CreateTable
CREATE TABLE "Combatant" (
    "campaignId" INTEGER NOT NULL,
    "id" INTEGER NOT NULL,
    "fightId" INTEGER NOT NULL,
    "side" TEXT NOT NULL,
    "group" TEXT NOT NULL,
    "initiative" INTEGER NOT NULL,
    "rank" INTEGER[],
    "seat" INTEGER NOT NULL,
    "hidden" BOOLEAN NOT NULL,
    "reachedRound" INTEGER NOT NULL,
    "actedRound" INTEGER NOT NULL,
    "owedActions" INTEGER NOT NULL,
    "rolledRound" INTEGER,
    "actions" INTEGER NOT NULL,
    "targetIds" INTEGER[],

    CONSTRAINT "Combatant_pkey" PRIMARY KEY ("campaignId","id")
);

-- CreateTable
CREATE TABLE "Result" (
    "campaignId" INTEGER NOT NULL,
    "id" INTEGER NOT NULL,
    "fightId" INTEGER,
    "round" INTEGER,
    "actorId" INTEGER,
    "characterIds" INTEGER[],
    "card" JSONB NOT NULL,
    "data" JSONB,
    "say" TEXT,
    "secret" BOOLEAN NOT NULL,
    "voided" BOOLEAN NOT NULL,
    "open" BOOLEAN NOT NULL,
    "offers" JSONB NOT NULL,
    "presses" JSONB NOT NULL,
    "closedTo" INTEGER[],
    "expiresAt" BIGINT,
    "block" INTEGER,

    CONSTRAINT "Result_pkey" PRIMARY KEY ("campaignId","id")
);

-- CreateTable
CREATE TABLE "Entry" (
    "campaignId" INTEGER NOT NULL,
    "id" INTEGER NOT NULL,
    "interactionId" TEXT,
    "userId" TEXT,
    "channelId" TEXT NOT NULL,
    "audienceId" TEXT,
    "at" BIGINT NOT NULL,
    "summary" TEXT NOT NULL,
    "dice" JSONB NOT NULL,
    "changes" JSONB NOT NULL,
    "messageIds" INTEGER[],
    "secret" BOOLEAN NOT NULL,
    "undoable" BOOLEAN NOT NULL,
    "undone" BOOLEAN NOT NULL,
    "undoneIn" INTEGER,

    CONSTRAINT "Entry_pkey" PRIMARY KEY ("campaignId","id")
);

-- CreateTable
CREATE TABLE "Message" (
    "campaignId" INTEGER NOT NULL,
    "id" INTEGER NOT NULL,
    "lane" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "post" JSONB,
    "at" BIGINT NOT NULL,
    "channelId" TEXT,
    "discordId" TEXT,
    "webhookId" TEXT,
    "replyToken" TEXT,
    "undone" BOOLEAN NOT NULL,
    "parked" BOOLEAN NOT NULL,
    "version" INTEGER NOT NULL,
    "dueAt" BIGINT,
    "leasedUntil" BIGINT NOT NULL,
    "attempts" INTEGER NOT NULL,
    "postedAt" BIGINT,
    "imported" BOOLEAN,

    CONSTRAINT "Message_pkey" PRIMARY KEY ("campaignId","id")
);

-- CreateTable
CREATE TABLE "Foe" (
    "campaignId" INTEGER NOT NULL,
    "id" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "portrait" TEXT,
    "sheet" JSONB NOT NULL,

    CONSTRAINT "Foe_pkey" PRIMARY KEY ("campaignId","id")
);

-- CreateTable
CREATE TABLE "HeroDraft" (
    "campaignId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "heroId" INTEGER NOT NULL,
    "token" TEXT NOT NULL,
    "hero" JSONB NOT NULL,
    "base" JSONB NOT NULL,
    "step" TEXT NOT NULL,
    "remarks" JSONB NOT NULL,
    "savedIn" INTEGER,

    CONSTRAINT "HeroDraft_pkey" PRIMARY KEY ("campaignId","userId","heroId")
);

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

-- CreateTable
CREATE TABLE "RandomTable" (
    "campaignId" INTEGER NOT NULL,
    "id" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "shared" BOOLEAN NOT NULL,

    CONSTRAINT "RandomTable_pkey" PRIMARY KEY ("campaignId","id")
);

-- CreateTable
CREATE TABLE "HeroMacro" (
    "campaignId" INTEGER NOT NULL,
    "characterId" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "what" TEXT NOT NULL,

    CONSTRAINT "HeroMacro_pkey" PRIMARY KEY ("campaignId","characterId","key")
);

-- CreateTable
CREATE TABLE "PlayerMacro" (
    "userId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "what" TEXT NOT NULL,

    CONSTRAINT "PlayerMacro_pkey" PRIMARY KEY ("userId","key")
);

-- CreateTable
CREATE TABLE "RecentRolls" (
    "userId" TEXT NOT NULL,
    "rolls" TEXT[],

    CONSTRAINT "RecentRolls_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "Purge" (
    "guildId" TEXT NOT NULL,
    "dueAt" BIGINT NOT NULL,

    CONSTRAINT "Purge_pkey" PRIMARY KEY ("guildId")
);

-- CreateIndex
CREATE INDEX "Campaign_guildId_idx" ON "Campaign"("guildId");

-- CreateIndex
CREATE INDEX "Campaign_gmIds_idx" ON "Campaign" USING GIN ("gmIds");

-- CreateIndex
CREATE INDEX "Campaign_peopleIds_idx" ON "Campaign" USING GIN ("peopleIds");

-- CreateIndex
CREATE INDEX "Campaign_nudgeAt_idx" ON "Campaign"("nudgeAt");

-- CreateIndex
CREATE INDEX "Channel_campaignId_idx" ON "Channel"("campaignId");

-- CreateIndex
CREATE INDEX "Character_campaignId_retired_idx" ON "Character"("campaignId", "retired");

-- CreateIndex
CREATE INDEX "Character_ownerId_idx" ON "Character"("ownerId");

-- CreateIndex
CREATE INDEX "Fight_campaignId_ended_idx" ON "Fight"("campaignId", "ended");

-- CreateIndex
CREATE INDEX "Fight_dueAt_idx" ON "Fight"("dueAt");

-- CreateIndex
CREATE INDEX "Result_campaignId_open_idx" ON "Result"("campaignId", "open");

-- CreateIndex
CREATE UNIQUE INDEX "Entry_interactionId_key" ON "Entry"("interactionId");

-- CreateIndex
CREATE INDEX "Entry_campaignId_channelId_id_idx" ON "Entry"("campaignId", "channelId", "id");

-- CreateIndex
CREATE INDEX "Entry_userId_campaignId_id_idx" ON "Entry"("userId", "campaignId", "id");

-- CreateIndex
CREATE INDEX "Message_dueAt_idx" ON "Message"("dueAt");

-- CreateIndex
CREATE INDEX "Message_campaignId_dueAt_idx" ON "Message"("campaignId", "dueAt");

-- CreateIndex
CREATE INDEX "Message_discordId_idx" ON "Message"("discordId");

-- CreateIndex
CREATE INDEX "Message_parked_campaignId_idx" ON "Message"("parked", "campaignId");

-- CreateIndex
CREATE INDEX "Ask_campaignId_open_idx" ON "Ask"("campaignId", "open");

-- CreateIndex
CREATE INDEX "Ask_dueAt_idx" ON "Ask"("dueAt");

-- CreateIndex
CREATE INDEX "Purge_dueAt_idx" ON "Purge"("dueAt");

-- AddForeignKey
ALTER TABLE "Channel" ADD CONSTRAINT "Channel_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Character" ADD CONSTRAINT "Character_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pool" ADD CONSTRAINT "Pool_campaignId_characterId_fkey" FOREIGN KEY ("campaignId", "characterId") REFERENCES "Character"("campaignId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Fight" ADD CONSTRAINT "Fight_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Combatant" ADD CONSTRAINT "Combatant_campaignId_id_fkey" FOREIGN KEY ("campaignId", "id") REFERENCES "Character"("campaignId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Combatant" ADD CONSTRAINT "Combatant_campaignId_fightId_fkey" FOREIGN KEY ("campaignId", "fightId") REFERENCES "Fight"("campaignId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Result" ADD CONSTRAINT "Result_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entry" ADD CONSTRAINT "Entry_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Message" ADD CONSTRAINT "Message_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Foe" ADD CONSTRAINT "Foe_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HeroDraft" ADD CONSTRAINT "HeroDraft_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Hold" ADD CONSTRAINT "Hold_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Absence" ADD CONSTRAINT "Absence_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Subscriber" ADD CONSTRAINT "Subscriber_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Ask" ADD CONSTRAINT "Ask_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RandomTable" ADD CONSTRAINT "RandomTable_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HeroMacro" ADD CONSTRAINT "HeroMacro_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HeroMacro" ADD CONSTRAINT "HeroMacro_campaignId_characterId_fkey" FOREIGN KEY ("campaignId", "characterId") REFERENCES "Character"("campaignId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
