import { schemaDifference } from './schema-difference.js';

const sql = await schemaDifference();
if (sql) {
  console.error(`The schema and the migrations differ. Run "npm run migration -- <name>" to add this:\n\n${sql}`);
  process.exitCode = 1;
} else {
  console.log('The schema and the migrations agree.');
}
