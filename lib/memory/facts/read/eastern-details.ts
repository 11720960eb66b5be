import type { Slot } from '../../../core/slots';

const kana = String.raw`[\p{sc=Hiragana}\p{sc=Katakana}ー]`;
const reading = new RegExp(
  String.raw`(?:フリガナ|ふりがな|よみがな|名前の読み方?)[は:：] ?(${kana}{1,12}?(?:\s${kana}{1,12}?)?)(?:です|。|、|$)`,
  'u',
);
const cue =
  /(?:^|私の|僕の|、|新しい|我的|제 )(?:住所は|(?:收货)?地址是|我家?住在(?=\S+\d号[。.]?$)|주소는) ?(.+?)(?:です|입니다|예요|이에요)?[。.]?$/u;

/** Each runs from the largest place to the smallest: Japan, China, Korea. */
const addresses = [
  /^(?!.*(?:省|自治区|[路街道巷弄]\d+号))(?:〒? ?(?<postalCode>\d{3}-?\d{4}) ?)?(?<region>東京都|北海道|(?:京都|大阪)府|\S{2,3}県)?(?<city>\S{1,8}?[市区町村](?:\S{1,4}区)?)(?<street>\S{0,20}\d[\d\-−ー丁目番地号の]*)(?:\s(?<unit>.{1,40}))?$/u,
  /^(?<region>\S{2,6}(?:省|自治区))?(?<city>\S{2,6}?市)(?<street>\S{2,40})$/u,
  /^(?:(?<region>\S{2,7}(?:도|특별시|광역시)) )?(?<city>\S{1,6}[시군구](?: \S{1,6}구)?) (?<street>[^,]{2,40})(?:, ?(?<unit>.{1,40}))?$/u,
];

/** An address in Japanese, Chinese or Korean order, and how a Japanese name is read. */
export function easternDetailsIn(sentence: string): [slot: Slot, value: string][] {
  const address = cue.exec(sentence)?.[1] ?? '';
  const parts = addresses.map((shape) => shape.exec(address)?.groups).find(Boolean);
  const found = { ...parts, nameReading: reading.exec(sentence)?.[1] };
  return Object.entries(found).flatMap(([slot, value]) => (value ? [[slot as Slot, value]] : []));
}
