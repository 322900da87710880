#!/usr/bin/env node
import { Command, InvalidArgumentError } from 'commander';
import { packageVersion } from './process/package.js';
import { loadSettings } from './process/settings.js';
import { StartupError } from './process/startup-error.js';

function port(typed: string): number {
  if (/^\d{1,5}$/.test(typed) && Number(typed) <= 65_535) return Number(typed);
  throw new InvalidArgumentError('It must be a whole number from 0 to 65535.');
}

// Each command loads its own code, so that the bot never holds the practice table and --help is instant.
const start = async (): Promise<void> => (await import('./cli/start.js')).start(loadSettings());
const practise = async (options: { port?: number }): Promise<void> =>
  (await import('./cli/practice.js')).practise(options.port);

const edda = new Command('edda')
  .description(
    'A Discord bot that runs the rules for play-by-post campaigns.\n' +
      'With no command: the bot if DISCORD_TOKEN is set, and otherwise the practice table.',
  )
  .version(packageVersion(), '-v, --version', 'print the version')
  .helpOption('-h, --help', 'print this help')
  .helpCommand('help [command]', 'print the help for a command')
  .addHelpText('after', '\nSettings come from the environment, or from .env in the working folder.');

edda.command('start').description('run the bot').action(start);
edda
  .command('practice')
  .description('try the bot on a local page, with no Discord account')
  .option('--port <number>', 'the port to listen on, if not any free one', port)
  .action(practise);
edda
  .command('doctor')
  .description('check the settings, token and database, and print the invite link')
  .action(async () => (await import('./cli/doctor.js')).doctor());
edda
  .command('backup <file>')
  .description('write every campaign to a new file')
  .action(async (file) => (await import('./cli/backups.js')).backUpTo(file, loadSettings()));
edda
  .command('restore <file>')
  .description('fill the database from a backup')
  .option('--overwrite', 'replace all that the database holds')
  .action(async (file, options) => (await import('./cli/backups.js')).restoreFrom(file, loadSettings(), options));

try {
  if (process.argv.length > 2) await edda.parseAsync();
  else await (loadSettings().discordToken ? start() : practise({}));
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
process.exit();
