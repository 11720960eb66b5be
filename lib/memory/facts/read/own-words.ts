/** `isDoubtful` where it lies deep in a long turn, which was more likely pasted than typed. */
type Sentence = { text: string; isDoubtful: boolean };

const readLength = 20_000;
const longestSentence = 600;
const longTurn = 2_500;
const typedEdge = 600;

const fenced = /```[\s\S]*?(?:```|$)|"""[\s\S]*?(?:"""|$)|`[^`\n]+`/g;
const quoted =
  /"[^"]{1,3000}"|“[^“”]{1,3000}”|„[^„“]{1,3000}“|«[^«»]{1,3000}»|「[^「」]{1,3000}」|『[^『』]{1,3000}』|(?<!\S)['‘]\p{L}(?:[^'‘’\n]|['’](?=\p{L})){1,600}['’](?!\p{L})/gu;
const sentenceEnd =
  /(?<!\b(?:Mr|Mrs|Ms|Dr|Prof|St|vs|e\.g|i\.e|\p{Lu}))[.!?…](?=\s)|[。\uff01\uff1f\n]|(?<=[\u3040-\u9fff])[!?]/gu;
const notProse = /^(?:\s{4}|\t|\s?(?:>|\/\/|\/\*|#|\$ |<\/?\w))|[{};]\s?$|=>|\w\(.{0,80}\);|\w ?= ?["'[{](?!redacted])/;
const speakerLabel =
  /^\s?(?:\[[^\]]{1,30}\] ?)?(?!(?:Context|Background|Note|FYI|PS|Update|Edit|BTW|Reminder|Remember|Question|Also|Correction|Me|Important|News|Bio|About|Situation|Problem|Help|Disclaimer|Confession)\b)\p{Lu}[\p{L}.]{0,20}(?: \p{Lu}\p{L}{0,20})?: .{0,40}\b(?:I|[Mm]y)\b/u;

/** After these, the rest of the turn is someone else's text, or a text to be worked on. */
const handsOver = new RegExp(
  [
    String.raw`\b(?:translat\w+|proofread|rewrite|rephrase|paraphrase|reword|summari[sz]e|edit|fix|correct|polish|improve|review|check|classify|analy[sz]e|extract|continue|complete|grade|shorten|reply|respond|wr[io]tes?|sa(?:id|ys?)|sent|reads|posted|texted|e-?mail|message|letter|post|tweet|sentences?|paragraph|passage|excerpt|essay|text|lyrics|poem|story|transcript|quote|example|sample|dialogue|monologue|line)\b[^:]{0,80}:(?!//| ?[\w.+-]{1,64}@)`,
    String.raw`\b(?:translate|proofread|rewrite|rephrase|summari[sz]e|reply to|respond to)\b.{0,30}\b(?:this|following|below)\b`,
    String.raw`^(?:translate|how (?:do|would|can) (?:you|I) say)\b`,
    String.raw`^(?:dear [\p{L} .]{2,30}[,:]|(?:subject|from|to): )`,
    '(?:翻訳|訳して|添削|要約|翻译|润色|번역|교정|요약|traduce|traducir|corrige|übersetze|korrigiere)',
  ].join('|'),
  'iu',
);
const aboutOneself =
  /\babout (?:me|myself)\b|\b(?:for )?(?:context|background|the record)\s?:|^(?:edit|correction|for example):/i;

/** These hold until the turn ends. */
const supposes =
  /^(?:(?:ok|okay|so|now|just|but|and),? )?(?:imagine|suppose|assume|assuming|say I|let['’]?s (?:say|imagine|assume|suppose)|what if|picture this)\b|\bhypothetical|\bpretend\b|\b(?:point of view|perspective|voice) of\b|\bin (?:the )?first[- ]person\b|\bas if (?:I|you)\b|\bin (?:my|this|the) (?:story|novel|game|campaign|dream|scenario|script)\b|\bmy character\b|仮に|假设|假如|가정해|\b(?:imagina|supongamos|angenommen|stell dir vor)\b/i;
/** These hold over later turns too. */
const takesRole =
  /\b(?:let['’]?s|can we|we['’]?ll|we will|want to) (?:do (?:a |some )?)?(?:role-? ?play|pretend)|^role-? ?play|\b(?:stay|remain) in character\b|\bI(?:['’]ll| will) (?:play|be playing|act as) (?:the|an?) |\byou(?:['’]re| are| play| be) (?:an?|the|my) .{1,50}\bI(?:['’]m| am|['’]ll be) (?:an?|the|your) |ロールプレイ|角色扮演|역할극|juego de rol|rollenspiel/i;
const leavesRole =
  /\bout of character\b|\bOOC\b|\b(?:stop|end|enough|done with) (?:the |of |this )?(?:role|pretend|game)|\bin (?:real life|reality)\b|\bback to reality\b|\bseriously,/i;

const blank = (text: string): string => '\n'.repeat(text.length);

function* sentencesIn(text: string): Generator<{ start: number; end: number; bare: string }> {
  const prose = text
    .replace(fenced, blank)
    .replace(quoted, (quotation) => `"${'_'.repeat(quotation.length - 2)}"`)
    .replace(/^.+$/gm, (line) => (notProse.test(line) || speakerLabel.test(line) ? blank(line) : line));
  let start = 0;
  for (const { index } of `${prose}\n`.matchAll(sentenceEnd)) {
    const raw = prose.slice(start, index + 1);
    const bare = raw.trim().replace(/^(?:[-*•]|\d+\)) /, '');
    const first = start + raw.indexOf(bare);
    if (bare) yield { start: first, end: first + bare.length, bare };
    start = index + 1;
  }
}

/** The sentences in which the user speaks as themselves, and whether the turn leaves them in a role. */
export function ownWords(turn: string, wasInRole: boolean): { sentences: Sentence[]; inRole: boolean } {
  const text = turn.slice(0, readLength);
  const sentences: Sentence[] = [];
  let [inRole, isSupposing] = [wasInRole, false];
  for (const { start, end, bare } of sentencesIn(text)) {
    if (bare.length > longestSentence) continue;
    if (leavesRole.test(bare)) inRole = isSupposing = false;
    else if (takesRole.test(bare)) inRole = true;
    else if (supposes.test(bare)) isSupposing = true;
    if (inRole || isSupposing) continue;
    const handover = aboutOneself.test(bare) ? null : handsOver.exec(bare);
    const isDoubtful = turn.length > longTurn && start > typedEdge && end < turn.length - typedEdge;
    if (handover) {
      const leadIn = Math.max(...[',', ' and ', ' so '].map((joint) => bare.lastIndexOf(joint, handover.index)));
      if (leadIn > 0) sentences.push({ text: text.slice(start, start + leadIn), isDoubtful });
      break;
    }
    sentences.push({ text: text.slice(start, end), isDoubtful });
  }
  return { sentences, inRole };
}
