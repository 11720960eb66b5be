import { runCommand } from '../cli/system/run-command';
import { hobbyist, simulate } from './eval/simulated-user';
import { nodeModels } from './node/models';

await runCommand(async () => {
  const memory = await hobbyist(await nodeModels());
  for (let seed = 1; seed <= 10; seed++) console.log(JSON.stringify({ seed, ...(await simulate(memory, seed)) }));
});
