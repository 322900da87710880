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

    CONSTRAINT "Result_pkey" PRIMARY KEY ("campaignId","id")
);

-- CreateTable
CREATE TABLE "Entry" (
    "campaignId" INTEGER NOT NULL,
    "id" INTEGER NOT NULL,
    "interactionId" TEXT,
    "userId" TEXT,
    "channelId" TEXT NOT NULL,
    "at" BIGINT NOT NULL,
    "summary" TEXT NOT NULL,
    "dice" JSONB NOT NULL,
    "changes" JSONB NOT NULL,
    "messageIds" INTEGER[],
    "secret" BOOLEAN NOT NULL,
    "undoable" BOOLEAN NOT NULL,
    "undone" BOOLEAN NOT NULL,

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
    "replyToken" TEXT,
    "undone" BOOLEAN NOT NULL,
    "parked" BOOLEAN NOT NULL,
    "version" INTEGER NOT NULL,
    "dueAt" BIGINT,
    "leasedUntil" BIGINT NOT NULL,
    "attempts" INTEGER NOT NULL,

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

-- CreateIndex
CREATE INDEX "Campaign_guildId_idx" ON "Campaign"("guildId");

-- CreateIndex
CREATE INDEX "Channel_campaignId_idx" ON "Channel"("campaignId");

-- CreateIndex
CREATE INDEX "Character_campaignId_retired_idx" ON "Character"("campaignId", "retired");

-- CreateIndex
CREATE INDEX "Character_ownerId_idx" ON "Character"("ownerId");

-- CreateIndex
CREATE INDEX "Fight_campaignId_ended_idx" ON "Fight"("campaignId", "ended");

-- CreateIndex
CREATE INDEX "Result_campaignId_open_idx" ON "Result"("campaignId", "open");

-- CreateIndex
CREATE UNIQUE INDEX "Entry_interactionId_key" ON "Entry"("interactionId");

-- CreateIndex
CREATE INDEX "Entry_campaignId_channelId_id_idx" ON "Entry"("campaignId", "channelId", "id");

-- CreateIndex
CREATE INDEX "Message_dueAt_idx" ON "Message"("dueAt");

-- CreateIndex
CREATE INDEX "Message_campaignId_dueAt_idx" ON "Message"("campaignId", "dueAt");

-- CreateIndex
CREATE INDEX "Message_discordId_idx" ON "Message"("discordId");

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
