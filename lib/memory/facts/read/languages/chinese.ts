import { formsWith, type Language } from './language';

const form = formsWith(String.raw`([\p{sc=Han}\p{sc=Latin}\d、· ]{1,16}?)`);
const kin =
  '妻子|老婆|丈夫|老公|[儿兒]子|女[儿兒]|孩子|[妈媽]{1,2}|爸爸?|父母|母[亲親]|父[亲親]|哥哥?|姐姐?|弟弟?|妹妹?|女朋友|男朋友';
const me = '(?:^|我[们們]?)(?:现在|現在|目前|一直|也|还|以前|曾经|平时|已经|最近|刚|上个月|去年|都)*';
const very = '(?:很|非常|特别|特別|最|超|比较|真的)*';

export const chinese: Language = {
  tells: /\p{sc=Han}/u,
  clauseEnd: /[,;]|但是|所以|而且/,
  unreal: /\?$|[吗嗎呢][。]?$|想|希望|打算|[说說]|可能/,
  condition: /如果|要是|假如|假设|若是/,
  other: form`^(?:我[们們]?的?)?(?:${kin}|朋友|同事|老板|室友|他|她|你)`,
  self: /^我/,
  former: /以前|曾[经經]|之前|原来|过去/,
  negated: /不|[没沒]/,
  and: /[和与跟、]/,
  trim: /^(?:一[名个個位只隻家]|[两兩三四][只隻个個]|[个個吃喝])|[了的]$/,
  empty: /^(?:你|它|这.?|那.?|什么|家|这里)$/,
  forms: [
    ['name', form`(?:我叫|我的名字[是叫])(\p{sc=Han}{2,4}|[\p{sc=Latin} ]{2,30})$`],
    ['age', form`${me}(?:今年)?(\d{1,2}|[一二三四五六七八九十]{2,3})[岁歲]`],
    ['origin', form`${me}(?:[来來]自|老家[在是]|出生在)VALUE$|${me}是(\p{sc=Han}{2,4})(?<![个的工军商])人$`],
    ['home', form`${me}家?不?(?:住在|居住在|生活在|搬到了?|搬去了|定居在?)VALUE$|${me}在VALUE(?:生活|居住|定居)`],
    ['employer', form`${me}[从從]VALUE(?:离职|辞职|離職)`, 'ended'],
    ['jobTitle', form`${me}在.{1,16}(?:[当當做]|担任)VALUE$|(?:职业|工作)是VALUE$`],
    ['employer', form`${me}不?在VALUE(?:工作|上班|任职|[当當]|担任)`],
    ['allergy', form`${me}[对對]VALUE(?:严重|不)?[过過]敏|${me}有VALUE[过過]敏`],
    ['diet', form`${me}(?:不?是)?(?:一?个)?(素食主[义義]者|素食者|吃素|纯素|清真)`],
    ['avoids', form`${me}(?:从来|从)?不能?[吃喝]VALUE$`],
    ['condition', form`${me}(?:患有|得了|有)(\p{sc=Han}{0,6}(?:病|症|哮喘|高血[压壓]))`],
    ['pet', form`${me}家?里?[养養][了着著]?VALUE(?:叫.+)?$|${me}有((?:一|两|三)[只隻条].{1,8})$`],
    ['relation', form`${me}有(?:\S[个個])?(${kin})`],
    ['dislike', form`${me}${very}(?:不太?喜[欢歡]|[讨討][厌厭]|不[爱愛])VALUE$`],
    ['taste', form`${me}${very}(?:喜[欢歡]|热爱|[爱愛](?!好))VALUE$|[爱愛]好是VALUE$`],
    ['vehicle', form`${me}[开開](?:一[辆輛台]|的是)VALUE$`],
    ['language', form`${me}[会會][讲講]?(\p{sc=Han}{1,6}[语語文])`],
    ['tool', form`${me}(?:用的是|在用|使用)([\p{sc=Latin}\d ]{2,20})`],
    ['jobTitle', form`${me}不?是(?:一?[名位]VALUE|(\p{sc=Han}{0,10}(?:[师師员員生士家者]|经理|工人|司机|律师|会计)))$`],
    ['trait', form`^我是(?![不在说因为])(?:一?[个個])?(\p{sc=Han}{2,6})(?<![的吗])$`],
  ],
};
