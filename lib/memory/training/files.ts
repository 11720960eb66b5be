import { withoutControlTokens } from '../../writer/control-tokens';
import { promptFor } from '../../writer/prompts';
import { withReasoning } from '../../writer/reasoning';
import type { ExampleReply, TrainingExample } from '../../writer/training/example';

const turnOf = ({ reasoning, text }: ExampleReply): object[] => [
  { role: 'assistant', content: withReasoning(withoutControlTokens(reasoning), withoutControlTokens(text)) },
];

/** A row in one of TRL's conversational formats: prompt and completion, or preference. */
function lineOf({ kind, task, notes, reply, rejected, varied }: TrainingExample): string {
  const prompt = Object.entries(promptFor(task, notes)).map(([role, content]) => ({ role, content }));
  const replies = rejected
    ? { chosen: turnOf(reply), rejected: turnOf(rejected) }
    : { completion: turnOf({ ...reply, text: varied ?? reply.text }) };
  return `${JSON.stringify({ kind, prompt, ...replies })}\n`;
}

function readmeOf(supervised: number, pairs: number): string {
  return `# A training set from Throughline

These files hold parts of one person's memory, and are not encrypted. A model that is tuned on them can repeat them, and
cannot forget them. Keep both private.

| File      | Rows | Columns | For |
| --------- | ---- | ------- | --- |
| sft.jsonl | ${supervised} | kind, prompt, completion | TRL's SFTTrainer |
| dpo.jsonl | ${pairs} | kind, prompt, chosen, rejected | TRL's DPOTrainer |

Read one with \`datasets.load_dataset("json", data_files="sft.jsonl", split="train")\`. A file without rows cannot be loaded.
Each reply begins with its evidence, between \`<think>\` and \`</think>\`. The prompts are those that Throughline sends to its
writer. Its docs/writer.md tells how to tune a model and use it as the writer.
`;
}

export function filesOf(examples: TrainingExample[]): [path: string, text: string][] {
  const [supervised, pairs] = [
    examples.filter(({ rejected }) => !rejected),
    examples.filter(({ rejected }) => rejected),
  ];
  return [
    ['sft.jsonl', supervised.map(lineOf).join('')],
    ['dpo.jsonl', pairs.map(lineOf).join('')],
    ['README.md', readmeOf(supervised.length, pairs.length)],
  ];
}
