import { frequentWords } from '../../../core/text/frequent-words';

export type TaggedWord = {
  text: string;
  lower: string;
  /** Only a space separates it from the word before. */
  isJoined: boolean;
  /** It begins a sentence, a line or a heading, where a capital says nothing. */
  opens: boolean;
  /** It could be part of a subject. */
  isContent: boolean;
};

const listed = (words: string): string[] => words.split(/\s+/);

const functional = new Set([
  ...listed(Object.values(frequentWords).join(' ')),
  ...listed(`a able above absolutely according across actually additional after again against ago ahead all allow allows almost
  along already also although always am among an another any anyone anything around as ask asked at available avoid away back based be
  because become been before begin being below best better between both bring but by came can cannot certain certainly check choose come
  comes consider considering could create creating daily early easily monthly weekly decide definitely different do doing done down during each easier easy either else
  enjoy enough ensure especially essential etc even ever every everyone everything excellent explain explore fantastic feel feeling few find finding
  first five focus following found four further get gets getting give given glad go goes going gone good got great had happy having he hear
  hello help helpful helps her here hers herself hey hi him himself his hope however if important in include includes including inside
  instead interested interesting into its itself just keep keeping know known last later least less let like likely little look looking looks love
  made make makes making many may maybe me mean means mention might mine more most much must myself near need needs never new next nice no none nor
  not nothing now off offer offers often oh ok okay on once one ones only onto or other others our ours out over overall own per perfect perhaps
  planning please popular pretty provide provides put quite rather really recent recommend remember right said same say says second see seem seems
  several shall she should similar since so some someone something sometimes soon sorry sound sounds specific start starting still such suggest
  sure take takes taking tell than thank thanks their them themselves then there therefore these they think thinking third those though three
  through throughout thus today together tomorrow too took toward towards try trying two under unique until up upon us use used uses using
  various very via want wanted wants we well went whatever whether while whom whose will within without wonderful wondering would wow write yeah yes
  yesterday yet yours yourself
  aber alle auch aber dann dass die diese dieser doch einem einer eines haben ihr ihre kann können man mehr mein meine mich mir noch nur
  schon sehr sein seine sie sowie war was wenn werden wir
  al algo como con cuando desde donde entre esta estas este esto estos hay lo más mi mis muy nos pero puede ser sin son también tiene todo un
  aussi comme être fait leur mais mes mon nous ont par plus pour sa ses son sont tout très vous anche com mais per più
  его ее её если есть еще ещё или их меня мне может можно мы но они очень при так также только уже чтобы этот`),
]);

const noise = /```[^`]*```|https?:\/\/\S+|`[^`\n]{1,200}`/g;
const spaced = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’&.-][\p{L}\p{N}][\p{L}\p{M}\p{N}]*)*(?:\+\+|#)?/gu;
const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const koreanParticle = /(?<=\p{sc=Hangul}{2})(?:에서|으로|[은는이가을를의에와과도로])$/u;
/** Japanese and Korean grammar, and the commonest words of Chinese. */
const particles =
  /\p{sc=Hiragana}|[다요고면서]$|[的了是我你他她这那们么]|^(?:可以|一个|没有|因为|所以|如果|但是|需要|以及|已经|非常)$/u;
const segmenter = new Intl.Segmenter('ja', { granularity: 'word' });
const longestWord = 30;

function isContent(lower: string): boolean {
  if (lower.length < 2 || lower.length > longestWord || functional.has(lower)) return false;
  return /^[a-z]+$/.test(lower) || !(/^\d|['’](?:t|m|d|re|ve|ll)$|^.\..$/.test(lower) || particles.test(lower));
}

/** The words of a text in any script, without its code and addresses. */
export function taggedWordsOf(whole: string): TaggedWord[] {
  const text = whole.replace(noise, '\n');
  const isPlain = !/[\u0e00-\u1fff\u3000-\ud7ff]/.test(text);
  const words: TaggedWord[] = [];
  const add = (typed: string, isJoined: boolean, opens: boolean): void => {
    const word = typed.replace(isPlain ? /['’]s$/ : koreanParticle, '');
    const lower = word.toLowerCase();
    words.push({ text: word, lower, isJoined, opens, isContent: isContent(lower) });
  };
  let end = 0;
  for (const { 0: run, index } of text.matchAll(spaced)) {
    const gap = text.slice(end, index);
    const afterTitle = gap === '. ' && /^(?:mrs?|ms|dr|prof|st|mt)$/.test(words.at(-1)?.lower ?? '');
    const isJoined = (gap === ' ' && !/['’]s$/.test(text.slice(end - 2, end))) || afterTitle;
    if (isPlain || !unspaced.test(run)) add(run, isJoined, end === 0 || (!isJoined && /[.!?:\n*|#"“¿¡–—-]/.test(gap)));
    else for (const { segment } of segmenter.segment(run)) add(segment, false, false);
    end = index + run.length;
  }
  return words;
}
