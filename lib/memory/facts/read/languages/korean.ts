import { formsWith, type Language } from './language';

const word = String.raw`[\p{sc=Hangul}\p{sc=Latin}\d]`;
const form = formsWith(`(${word}{1,20}?)`);
const things = `((?:${word}{1,12}(?:와|과|랑|하고) ){0,3}(?:${word}{1,6}(?<![는은도가이를을서에]) )?${word}{1,15}?)`;
const kin =
  '아내|남편|아들|딸|아이|엄마|아빠|어머니|아버지|부모님|형|오빠|누나|언니|여동생|남동생|동생|여자친구|남자친구';
const is = '(?:입니다|이에요|예요|이야|인데|이고|이며|이라서|였)';

export const korean: Language = {
  tells: /\p{sc=Hangul}/u,
  clauseEnd: /,|(?<=는데|인데|지만|이고|있고|살고(?! [있싶])|어서|라서)\s/,
  unreal: /\?$|[까나]요\.?$|싶|[대래]요|라고 했/,
  condition: /만약|[다라으]면(?: |$)/,
  other: form`(?:${kin}|친구|동료|상사|그녀|그|씨)(?:[은는도의]|[이가](?! (?:\S+ ){0,2}있)) `,
  self: /저는|나는|제가|내가|^전 |^난 /,
  former: /예전|전에는?|옛날|살았|일했|좋아했|다녔/,
  negated: /않|아니|아닙|없|(?:^| )안 /,
  and: /(?:와|과|이?랑|하고) /,
  trim: /^(?:저는|나는|전|난|지금|현재|요즘|심한) /,
  empty: /^(?:저|나|그것|이것|그거|이거|것|거|집|회사)$/,
  forms: [
    ['name', form`이름은 VALUE${is}|(?:저는|나는) VALUE이?라고 (?:합니다|해)`],
    ['age', form`(?:^|는 |올해 )(\d{1,2}) ?[살세](?:입|이|예|야)`],
    ['origin', form`VALUE 출신|고향은 VALUE${is}|VALUE에서 (?:태어났|자랐)`],
    ['home', form`VALUE(?:에|에서) (?:혼자 )?(?:살|삽니|사는|거주)|VALUE으?로 이사(?:를 )?(?:했| ?왔)`],
    ['employer', form`VALUE[을를] (?:그만뒀|그만두었|퇴사했)`, 'ended'],
    ['jobTitle', form`((?:${word}{1,10}(?<![는은서도]) )?${word}{1,15}?)으?로 (?:일|근무)|직업은 VALUE${is}`],
    ['employer', form`VALUE(?:에서 (?:\S+ ){0,2}(?:일[하해합했]|근무)|에 (?:다니|다녀|다닙|입사))`],
    ['allergy', form`${things}(?:에)? ?알레르기|${things} ?알러지`],
    ['diet', form`(채식주의자|비건|채식|할랄)`],
    ['avoids', form`${things}[을를은는] (?:못 ?[먹마]|안 ?[먹마]|먹지 [않못]|마시지 [않못])`],
    ['condition', form`(당뇨병?|고혈압|천식|${word}{1,6}[병증])(?:[이가] 있|[을를] 앓)`],
    ['pet', form`${things}(?:[을를]|[을를]? \S{1,2} ?마리를?) (?:키[우워웁]|기르)`],
    ['relation', form`(${kin})[이가]? (?:\S+ ){0,2}있`],
    ['dislike', form`${things}[을를이가은는] (?:정말 |별로 |너무 )?(?:싫|안 좋아|좋아하지 않)`],
    ['taste', form`${things}[을를이가도] (?:정말 |너무 |아주 |제일 |가장 )?좋아|취미는 VALUE${is}`],
    ['language', form`(${word}{1,8}어)를 (?:할 줄|할 수|합니다|해요)`],
    ['tool', form`VALUE[을를] (?:쓰고|사용하고) 있`],
    [
      'jobTitle',
      form`(?:저는|나는|^전|^난|사는|일하는) ((?:${word}{1,10}(?<![에는서]) )?${word}{0,10}(?:[사자원생가부]|선생님|교수|엔지니어|디자이너|매니저|프로그래머))${is}`,
    ],
    ['trait', form`(?:저는|나는) VALUE${is}`],
  ],
};
