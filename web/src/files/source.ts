// A map's file, and those that came with it.

const MAX_MIB = 128;
const LEGEND = /\.legend(\.txt)?$/i;
const LEVEL = /\.(tmx|tmj|ldtk)$/i;
/** Tilesets, templates and LDtk's separate levels. */
const LEVEL_PART = /\.(tsx|tsj|tx|tj|ldtkl)$/i;

export interface Source {
  name: string;
  bytes: Uint8Array;
  /** As far as the browser can tell from the file's name. */
  isPicture: boolean;
  legend?: { name: string; bytes: Uint8Array };
  /** The files that a level may name. */
  files: Record<string, Uint8Array>;
}

/** Tells the map among files that were opened together. `unused` are those that seem to be other maps. */
export function sortFiles(files: File[]): { map?: File; legend?: File; parts: File[]; unused: File[] } {
  const legend = files.find(({ name }) => LEGEND.test(name));
  const others = files.filter((file) => file !== legend);
  const level = others.find(({ name }) => LEVEL.test(name));
  const map = level ?? others.find(({ name }) => !LEVEL_PART.test(name)) ?? others[0];
  const rest = others.filter((file) => file !== map);
  // A level's tilesets come with pictures, and Tiled may also save them as plain .json or .xml.
  const parts = rest.filter(({ name }) => LEVEL_PART.test(name) || /\.(json|xml)$/i.test(name));
  const unused = rest.filter(({ name }) => (level ? LEVEL.test(name) : !LEVEL_PART.test(name)));
  return { map, legend, parts, unused };
}

export async function loadSource(map: File, legend: File | undefined, parts: File[]): Promise<Source> {
  const [bytes] = await contentsOf([map]);
  const source = { name: map.name, bytes, isPicture: map.type.startsWith("image/"), files: {} };
  if (legend) await setLegend(source, legend);
  await addFiles(source, parts);
  return source;
}

export async function setLegend(source: Source, file: File): Promise<void> {
  const [bytes] = await contentsOf([file]);
  source.legend = { name: file.name, bytes };
}

export async function addFiles(source: Source, files: File[]): Promise<void> {
  const contents = await contentsOf(files);
  source.files = { ...source.files, ...Object.fromEntries(files.map(({ name }, at) => [name, contents[at]])) };
}

async function contentsOf(files: File[]): Promise<Uint8Array[]> {
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_MIB << 20) {
    const subject = files.length > 1 ? "together, the files are" : `the file ${files[0].name} is`;
    throw new Error(`${subject} larger than ${MAX_MIB} MiB`);
  }
  return Promise.all(files.map(async (file) => new Uint8Array(await file.arrayBuffer())));
}
