import { formsWith, type Language } from './language';

const stop = String.raw`(?!(?:y|e|o|en|con|desde|hace|pero|porque|para|por|que|como|a|al|mucho|ahora|muy|cuando|sin)(?!\p{L}))`;
const word = String.raw`${stop}[\p{L}\d+#-]+`;
const form = formsWith(`(${word}(?: ${word}){0,3})`, 'iu');
const things = `(${word}(?:(?: [yeo]| ni)?(?: al?)? ${word}){0,5})`;
const kin = 'espos[oa]|marido|mujer|pareja|novi[oa]|hij[oa]s?|madre|padres?|mamá|papá|herman[oa]s?|abuel[oa]s?';
const count = '(?:(?:una?|dos|tres|cuatro|\\d) )?';

export const spanish: Language = {
  tells:
    /(?<!\p{L})(?:soy (?!sauce|milk|bean)|vivo|viviendo|viv[ií]a|vivimos|tengo|tenemos|trabaj(?:o|aba)|me (?:llamo|gusta|encanta|mudé|dedico|he)|mis? \p{L}+ (?:es|se|vive|son)|estoy|odio|hablo|estudio|nací|no como|dejé|prefiero|conduzco|padezco|sufro|uso)/iu,
  clauseEnd:
    /[,;:]|(?=¿)| (?:pero|porque|así que|aunque) | y (?=(?:no |ya |ahora )?(?:soy|vivo|tengo|trabajo|me|mi|estoy|odio|hablo|estudio|uso) )/i,
  unreal: /[¿?]|ría(?:mos)? (?:\p{L}+r|que)\b|ojalá|quiero|quisiera|quizás?|tal vez|dice que|dijo/iu,
  condition: /^(?:y )?si /i,
  other: /^(?:mis? (?!nombre|\S+ favorit|trabajo|pasatiempo)\S+|él|ella) (?!y yo)/i,
  self: /\b(?:yo|soy|vivo|tengo|trabajo|me|estoy)\b/i,
  former: /\bantes\b|vivía|trabajaba|gustaba|solía|\bera\b|\bya no (?!me gusta|como)/i,
  negated: /\b(?:no|nunca)\b/i,
  and: / (?:[yeo]|ni) /,
  trim: /^(?:(?:al?|el|la|los|las|una?) )+|(?: (?:el|la|del?))? (?:mes|año|semana) pasad[oa]$| (?:el|la|del?)$/i,
  empty: /^(?:yo|eso|esto|casa|nuev[oa]|capaz|consciente|(?:tu|esta|este|esa|ese) .*)$/i,
  forms: [
    ['name', form`(?:me llamo|mi nombre es) VALUE`],
    ['age', form`tengo (\d{1,2}) años(?! de (?!edad))`],
    ['origin', form`\b(?:soy de|nací en|crecí en|vengo de) VALUE`],
    [
      'home',
      form`\b(?:vivo|vivimos|vivía|viviendo|resido)(?: \p{L}+){0,4}? en VALUE|(?:me mudé|me he mudado|nos mudamos|acabo de mudarme)(?: de \p{L}+)? a VALUE`,
    ],
    ['habit', form`dejé de VALUE`, 'ended'],
    ['jobTitle', form`\btrabaj(?:o|aba)(?: en \p{L}+)? (?:como|de) VALUE`],
    ['employer', form`(?<!(?:mi|el|un) )\btrabaj(?:o|aba)(?: (?:como|de) \p{L}+(?: \p{L}+)?)? (?:en|para) VALUE`],
    [
      'allergy',
      form`(?:soy (?:muy )?(?:al[eé]rgic[oa]|intolerante)|tengo (?:una )?(?:alergia|intolerancia)) al? ${things}`,
    ],
    ['diet', form`\bsoy (vegetarian[oa]|vegan[oa]|pescetarian[oa])`],
    ['avoids', form`\bno (?:como|bebo|puedo (?:comer|tomar|beber)) ${things}`],
    [
      'condition',
      form`\b(?:padezco(?: de)?|sufro de) VALUE|\b(?:soy|tengo|estoy) (diab[eé]t\p{L}+|cel[ií]ac[oa]|asm\p{L}+|hipertens\p{L}+|epil[eé]p\p{L}+|embarazada)`,
    ],
    [
      'pet',
      form`\b(?:tengo|tenemos) ${count}((?:perr|gat|conej|lor|caball)\p{L}{1,4}(?: (?:llamad[oa]|que se llama) \p{L}+)?)`,
    ],
    [
      'relation',
      form`\b(?:tengo|tenemos) (${count}(?:${kin}))(?!\p{L})|\bmi ((?:${kin})(?: se llama \p{L}+)?)(?!\p{L})`,
    ],
    ['maritalStatus', form`\b(?:estoy|soy) (casad[oa]|solter[oa]|divorciad[oa]|viud[oa])`],
    ['dislike', form`\b(?:no me gustan?(?: nada| mucho)?|odio|detesto|no soporto) ${things}`],
    [
      'taste',
      form`\b(?:me (?:gusta|encanta|apasiona|fascina)(?:ba)?n?(?: mucho)?|adoro|prefiero|favorit[oa] es) ${things}`,
    ],
    ['language', form`\bhablo (?!de |con )${things}`],
    ['education', form`(?<!(?:mi|el|un) )\bestudio VALUE`],
    ['vehicle', form`\b(?:conduzco|manejo) una? VALUE`],
    ['tool', form`(?:^|yo )uso VALUE`],
    [
      'jobTitle',
      form`\bsoy (?:una? )?(?!al[eé]rg|intoler|sincer|nuev)(\p{L}+(?:er[oa]|ora?|ista|nte|ic[oa]|gad[oa]|ect[oa]|ari[oa]|ólog[oa]|estr[oa]|chef|ía)(?!\p{L})(?: de \p{L}+)?)`,
    ],
    ['trait', form`\bsoy (?!de |muy |al[eé]rg|intoler)(?:una? )?VALUE`],
  ],
};
