-- CreateTable
CREATE TABLE "cookie_key" (
    "id" INTEGER NOT NULL,
    "secret" TEXT NOT NULL,

    CONSTRAINT "cookie_key_pkey" PRIMARY KEY ("id")
);
