// A map's file, and those that came with it.
import { runTask } from "./tasks";

const MAX_MIB = 128;
const LEGEND = /\.legend(\.txt)?$/i;
const LEVEL = /\.(tmx|tmj|ldtk)$/i;
const TILESET = /\.(tsx|tsj|tx|tj|tiled-project)$/i;
/** One level of an LDtk project, which can also be read alone. */
const LDTK_LEVEL = /\.ldtkl$/i;
/** Tiled may save a map, a tileset or a template under these. */
const DATA = /\.(json|xml)$/i;
const PICTURE = /\.(png|jpe?g|gif|bmp|webp|p[bgpn]m|ase(prite)?)$/i;

/** It is stored as it is, so its fields must keep their meaning. */
export interface Source {
  name: string;
  bytes: Uint8Array;
  /** As far as the browser can tell from the file's name. */
  isPicture: boolean;
  legend?: { name: string; bytes: Uint8Array };
  /** The files that a level may name. */
  files: Record<string, Uint8Array>;
}

/** The files beside a map. `unused` are those that seem to be other maps or legends. */
export interface Companions {
  legend?: File;
  parts: File[];
  unused: File[];
}

export function isPictureFile({ name, type }: File): boolean {
  return type.startsWith("image/") || PICTURE.test(name);
}

/** Tells the map among files that were opened together, whatever their order. */
export async function findMap(files: File[], signal: AbortSignal): Promise<File | undefined> {
  const candidates = files.filter(({ name }) => !LEGEND.test(name) && !TILESET.test(name));
  const named = (pattern: RegExp) => candidates.filter(({ name }) => pattern.test(name));
  if (named(LEVEL).length > 0) return named(LEVEL)[0];
  for (const file of candidates.length > 1 ? named(DATA) : []) {
    if (await holdsLevel(file, signal)) return file;
  }
  const texts = candidates.filter((file) => !isPictureFile(file));
  // A picture beside a tileset is that tileset's.
  const hasTileset = files.some(({ name }) => TILESET.test(name));
  return (
    named(LDTK_LEVEL)[0] ??
    texts.find(({ name }) => !DATA.test(name)) ??
    texts[0] ??
    (hasTileset ? undefined : candidates[0])
  );
}

async function holdsLevel(file: File, signal: AbortSignal): Promise<boolean> {
  const [bytes] = await contentsOf([file]);
  const contents = await runTask("inspect", { bytes, options: {} }, signal).catch(() => undefined);
  return contents?.format === "tiled" || contents?.format === "ldtk";
}

export function sortCompanions(files: File[]): Companions {
  const legend = files.find(({ name }) => LEGEND.test(name));
  const parts = files.filter(({ name }) => [TILESET, LDTK_LEVEL, DATA].some((pattern) => pattern.test(name)));
  return { legend, parts, unused: files.filter((file) => file !== legend && !parts.includes(file)) };
}

export async function loadSource(map: File): Promise<Source> {
  const [bytes] = await contentsOf([map]);
  return { name: map.name, bytes, isPicture: isPictureFile(map), files: {} };
}

/** A copy of the source with further files, or the source itself if there are none. */
export async function withFiles(source: Source, { legend, parts = [] }: Partial<Companions>): Promise<Source> {
  if (!legend && parts.length === 0) return source;
  const contents = await contentsOf(parts);
  return {
    ...source,
    legend: legend ? { name: legend.name, bytes: (await contentsOf([legend]))[0] } : source.legend,
    files: { ...source.files, ...Object.fromEntries(parts.map(({ name }, at) => [name, contents[at]])) },
  };
}

async function contentsOf(files: File[]): Promise<Uint8Array[]> {
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_MIB << 20) {
    const subject = files.length > 1 ? "together, the files are" : `the file ${files[0].name} is`;
    throw new Error(`${subject} larger than ${MAX_MIB} MiB`);
  }
  const contentOf = (file: File) =>
    file.arrayBuffer().catch(() => {
      throw new Error(`${file.name} cannot be read; if it is a folder, open it and take the files`);
    });
  return Promise.all(files.map(async (file) => new Uint8Array(await contentOf(file))));
}
