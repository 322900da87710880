import { toMigration } from '../../src/store/database/migrations.js';

export const first = toMigration(
  '001_first',
  `-- A semicolon; in a comment.
   CREATE TYPE "Mood" AS ENUM ('calm', 'wild');
   CREATE TABLE tally (n int NOT NULL);
   CREATE TABLE "Tale" (id serial PRIMARY KEY, title text, big bigint, doc jsonb, tags text[], mood "Mood",
     raw bytea, at timestamptz, ratio float8);
   CREATE TABLE "Line" (id int GENERATED ALWAYS AS IDENTITY, "taleId" int NOT NULL REFERENCES "Tale", "group" text);`,
);

export const second = toMigration(
  '002_second',
  `ALTER TABLE "Tale" RENAME title TO name; CREATE TABLE seeded AS SELECT 'a;b' AS word;`,
);

export const broken = toMigration('003_broken', 'CREATE TABLE half (n int); SELECT missing FROM half;');
