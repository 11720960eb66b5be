import { formsWith, type Language } from './language';

const noun = String.raw`[\p{sc=Han}\p{sc=Katakana}\p{sc=Latin}\dー・々]`;
const form = formsWith(`(${noun}{1,20})`);
const things = String.raw`((?:${noun}|(?<=${noun})[とやいりみきげ](?=${noun}|[がはもをに])){1,30}|${noun}{1,4}い(?:もの|物|料理)|(?<!${noun})\p{sc=Hiragana}{2,6})`;
const kin = '妻|夫|旦那|嫁|息子|娘|子供|子ども|母|父|両親|兄|姉|弟|妹|祖母|祖父|彼女|彼氏';
const is = '(?:です|でした|だ(?:けど|が|$)|なので|なんです|で$|で、|$)';

export const japanese: Language = {
  tells: /[\p{sc=Hiragana}\p{sc=Katakana}]/u,
  clauseEnd: /、|,|(?<=ですが|ますが|したが|けど|ので|ですから|ますから)/,
  unreal: /[??]$|か[。]?$|たい|らしい|そうです|と言|かもしれ|ほしい/,
  condition: /もし|たら$|なら$|とすれば|としたら|れば$/,
  other: form`(?:${kin}|彼|友人|友達|同僚|上司|さん|先生|主人公)(?:は|も|の|が(?!い[まるて]|\S{1,2}人))`,
  self: /私|僕|俺|わたし|自分/,
  former: /以前|昔|かつて|前は|いました|でした|だった/,
  negated: /(?:ません|ない(?:です)?)[。が]?$/,
  and: /[とや](?=.)/,
  trim: /^(?:私|僕|俺|わたし)[はも]|^(?:現在|今|最近|先月|去年|実)は?(?=..)/,
  empty: /^(?:私|僕|それ|これ|あれ|何|の|こと|今日|大丈夫|質問|問題|予定|必要|無理|暇|元気)$/,
  forms: [
    [
      'name',
      form`名前は\s?([^\s、。]{1,10}?(?: \S{1,10}?)?)(?:です|と|$)|(?:^|は)([^、。は]{1,12})と(?:申します|いいます)`,
    ],
    ['age', form`(?:^|は|今年|今)(\d{1,2})[歳才](?!の)`],
    ['origin', form`VALUE(?:の)?(?:出身(?!は)|生まれ)|出身はVALUE`],
    ['home', form`VALUE[にで](?:住んで|暮らして|一人暮らし)|VALUE在住|住まいはVALUE`],
    ['home', form`VALUE[にへ](?:引っ越し|引越し|移住し)(?:まし|た|て)`],
    ['employer', form`VALUEを(?:辞め|退職し)(?:まし|た)`, 'ended'],
    [
      'jobTitle',
      form`VALUEとして(?:働|勤)|VALUEを(?:して|やって)(?:い|ま|お)(?<=(?:[師士員家者生ー婦]|ニア)を...?.)|(?:職業|仕事)はVALUE`,
    ],
    ['employer', form`VALUE(?:で働いて|に勤めて|[にで]勤務|に転職し|に入社し|で${noun}{1,20}として)`],
    ['allergy', form`${things}の?アレルギー|${things}にアレルギー`],
    ['diet', form`(ベジタリアン|[ヴビ]ィ?ーガン|菜食主義|グルテンフリー|ハラール)`],
    ['avoids', form`${things}[はがを](?:食べ|飲[みめま])(?:られ|れ)?(?:ません|ない)`],
    ['condition', form`(${noun}{0,8}(?:病|症|喘息|高血圧))(?:${is}|があり|を患|持ち)`],
    ['pet', form`${things}を(?:\S{1,2}[匹羽頭])?飼って`],
    ['relation', form`(${kin})が(?:\S{1,2}人)?い(?:ま|る|て)`],
    ['dislike', form`${things}[がはも](?:あまり)?(?:大?嫌い|苦手|好き(?:では|じゃ))`],
    ['taste', form`${things}[がはも](?:とても|一番)?大?好き|趣味は${things}|${things}にハマって`],
    ['language', form`(${noun}{1,8}語)[をが]話[せし]`],
    ['vehicle', form`VALUEに乗ってい`],
    ['tool', form`VALUEを(?:使って|愛用して)い`],
    [
      'jobTitle',
      form`(?:^|は|の)(${noun}{0,15}(?:[師士員]|学生|院生|主婦|医者|作家|研究者|エンジニア|デザイナー|プログラマー?|マネージャー|ライター))${is}`,
    ],
  ],
};
