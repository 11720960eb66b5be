import { runCommand } from './command';
import { measurePhrasings } from './train/facts/phrasings';

await runCommand(async () => {
  const { figures, misses } = await measurePhrasings('held-out.txt');
  if (process.argv.includes('--misses')) console.log(misses.join('\n'));
  console.log(JSON.stringify(figures));
});
