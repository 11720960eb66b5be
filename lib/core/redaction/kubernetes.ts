import { blockAt } from './read-value';
import { linesFrom, type SecretSpan } from './spans';
import { isPlaceholder, judgedValueLength } from './values';

const secretKind = /\bkind"?: ?["']?Secret\b/;
const dataInJson = /"(?:data|stringData)": ?\{[^{}]*/g;
const entry = /^( *)["']?([\w.-]+)["']?:(?: +(["']?)(?! )(.*)\3)?$/;
const outerKeys = /^(?:apiVersion|kind|metadata|type|immutable)$/;

function inYaml(text: string): SecretSpan[] {
  const spans: SecretSpan[] = [];
  let indent: number | undefined;
  for (const line of linesFrom(text, 0)) {
    if (line.start < (spans.at(-1)?.end ?? 0) || /^\s*(?:#|$)/.test(line.text)) continue;
    const [, space = '', key, quote = '', value = ''] = entry.exec(line.text.trimEnd()) ?? [];
    // A chat box may have dropped the indentation.
    if (!key || space.length < (indent ?? 0) || (space.length === indent && (indent > 0 || outerKeys.test(key))))
      indent = undefined;
    const end = line.start + line.text.trimEnd().length - quote.length;
    if (/^(?:data|stringData)$/.test(key ?? '') && !value) indent = space.length;
    else if (indent === undefined) continue;
    else if (/^[|>][+-]?$/.test(value)) spans.push(...blockAt(text, line.start + line.text.length + 1, space.length));
    else if (value) spans.push({ start: end - value.length, end });
  }
  return spans;
}

function inJson(text: string): SecretSpan[] {
  return [...text.matchAll(dataInJson)].flatMap(({ index, 0: data }) =>
    [...data.matchAll(/(?<=": ?")[^"]+/g)].map((value) => ({
      start: index + value.index,
      end: index + value.index + value[0].length,
    })),
  );
}

/** Every value in the data of a Kubernetes Secret, whatever its name. */
export function kubernetesSecrets(text: string): SecretSpan[] {
  if (!secretKind.test(text)) return [];
  let next = 0;
  return text.split(/(?=^(?:---|```|(?:- )?apiVersion:))/m).flatMap((manifest) => {
    const offset = next;
    next += manifest.length;
    if (!secretKind.test(manifest)) return [];
    return [...inYaml(manifest), ...inJson(manifest)]
      .filter(({ start, end }) => !isPlaceholder(manifest.slice(start, Math.min(end, start + judgedValueLength))))
      .map(({ start, end }) => ({ start: offset + start, end: offset + end }));
  });
}
