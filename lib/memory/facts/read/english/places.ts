import type { Slot } from '../../../../core/slots';

const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const codes = letters.flatMap((first) => letters.map((second) => first + second));
const otherNames =
  'usa,us,u.s,uk,u.k,states,america,britain,england,scotland,wales,holland,korea,turkey,czech republic,uae,한국';
/** These are countries too, but someone who lives there means the city. */
const cityStates = new Set(['singapore', 'monaco', 'luxembourg']);

const regions = new Set(
  `alabama,alaska,arizona,arkansas,california,colorado,connecticut,delaware,florida,georgia,hawaii,idaho,illinois,indiana,iowa,kansas,kentucky,louisiana,maine,maryland,massachusetts,michigan,minnesota,mississippi,missouri,montana,nebraska,nevada,new hampshire,new jersey,new mexico,north carolina,north dakota,ohio,oklahoma,oregon,pennsylvania,rhode island,south carolina,south dakota,tennessee,texas,utah,vermont,virginia,west virginia,wisconsin,wyoming,ontario,alberta,british columbia,manitoba,nova scotia,saskatchewan,queensland,new south wales,tasmania,bavaria,catalonia`.split(
    ',',
  ),
);

let countries: Set<string> | undefined;

function countryNames(): Set<string> {
  const names = ['en', 'es', 'de', 'ja', 'ko', 'zh'].flatMap((language) => {
    const display = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
    return codes.flatMap((code) => display.of(code)?.toLowerCase() ?? []);
  });
  return new Set([...names, ...otherNames.split(',')]);
}

/** Which part of an address a place name is. Regions are known for a few countries, and the rest count as cities. */
export function slotOfPlace(place: string): Extract<Slot, 'city' | 'region' | 'country'> {
  const name = place.toLowerCase().replace(/^the |\.$/g, '');
  countries ??= countryNames();
  if (regions.has(name) || /[県省]$|^.{3,}州$/.test(name)) return 'region';
  if (countries.has(name) && !cityStates.has(name)) return 'country';
  return /^[A-Z]{2}$/.test(place) && !/^(?:LA|SF|DC|NY)$/.test(place) ? 'region' : 'city';
}
