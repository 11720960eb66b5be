import type { Claim } from '../../../core/fact';

const latinName =
  /^(?:(?:dr|prof|mr|mrs|ms)\.? )?(\p{sc=Latin}[\p{sc=Latin}'’-]*)(?: (?:.+? )??((?:(?:van|von|de|da|dos|del|der|di|la|bin|al) )*\S+))?$/iu;

/** The commonest Chinese family names. Most Japanese ones have two characters and begin otherwise, so 田 and 林 are left out. */
const chinese = `欧阳|歐陽|司马|司馬|上官|诸葛|諸葛|[王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫朱胡郭何罗羅郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭曾肖蕭董袁潘于蒋蔣蔡余杜叶葉程苏蘇魏吕呂丁任沈姚卢盧姜崔钟鍾谭譚陆陸汪范廖贾賈韦邹孟邱秦尹薛闫雷侯陶贺顾毛郝龚邵钱戴严莫孔汤马]`;
const unspaced = new RegExp(
  `^(${chinese}|\\p{sc=Hangul}(?=\\p{sc=Hangul}{2}$))([\\p{sc=Han}\\p{sc=Hangul}]{1,2})$`,
  'u',
);

/** The given and family name in a name. In another script the family name comes first, and is known by a space or from a list. */
export function nameParts<Name extends Claim>(name: Name): Name[] {
  const latin = latinName.exec(name.value);
  const [, given, family] = latin ?? [];
  const spaced = latin ? [] : name.value.replace(unspaced, '$1 $2').split(/\s/);
  const parts =
    spaced.length === 2 ? { familyName: spaced[0], givenName: spaced[1] } : { givenName: given, familyName: family };
  return (['givenName', 'familyName'] as const).flatMap((slot) => {
    const value = parts[slot];
    return value ? [{ ...name, slot, value }] : [];
  });
}
