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

-- AddForeignKey
ALTER TABLE "HeroDraft" ADD CONSTRAINT "HeroDraft_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;
