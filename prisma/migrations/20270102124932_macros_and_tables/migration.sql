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

-- AddForeignKey
ALTER TABLE "RandomTable" ADD CONSTRAINT "RandomTable_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HeroMacro" ADD CONSTRAINT "HeroMacro_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HeroMacro" ADD CONSTRAINT "HeroMacro_campaignId_characterId_fkey" FOREIGN KEY ("campaignId", "characterId") REFERENCES "Character"("campaignId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
