import { isDescribing } from './names';
import { endOf, type SecretSpan } from './spans';
import { isSecretValue } from './values';

const variable =
  /^[ \t-]{0,40}(?:export )?([A-Z][A-Z\d_]{2,60})(?:=|: )["']?([\w+/=-]{20,200})(?=["']?[ \t]{0,8}(?:#|$))/gm;

/** A random value in an environment file is a secret whatever its name, unless that says what else it is. */
export function randomVariables(text: string): SecretSpan[] {
  return [...text.matchAll(variable)]
    .filter(({ 1: name = '', 2: value = '' }) => !isDescribing(name) && isSecretValue(value, 'unlikely', 'literal'))
    .map((match) => endOf(match, match[2]));
}
