// A map and its settings as text, for links and stored work. Both outlive a release: a change
// here needs a new version, and every earlier one must stay readable.
//
// The text is VERSION.SIZE.DATA. DATA is base64url of gzip, which carries the checksum, and expands
// to SIZE bytes: a line of JSON with the settings, then five planes of one byte a cell, in reading
// order. They hold the strengths' low and high bytes, the costs' low and high bytes, and 1 for solid.
// Version 2 added four views, and `within`, `margin` and `chosen`. Version 3 added the Check view, hexagons,
// `size`, `eachStart`, `judge`, and the lists of `Features`.
import { gzipSync } from "fflate";
import { vocabulary } from "wallbreak";
import { chosenEnds, type Features, MAX_SIDE, type MapDocument, NO_FEATURES, type Pos, settingsOf, VIEWS } from "../state/document";
import { PROBLEMS } from "../state/judge";

const VERSION = 3;
const PLANES = 5;
const MAX_BYTES = 32 << 20;
const ADDED_IN_2 = { within: 0, margin: 0, chosen: { starts: [], goals: [] } };
const ADDED_IN_3 = { size: 1, eachStart: false, ...NO_FEATURES };

/** What the line of JSON holds. */
type Head = Omit<MapDocument, "walls" | "costs" | "solid" | "origin">;

/** Its message completes a sentence such as "This link …". */
class UnpackError extends Error {}

const damaged = () => new UnpackError("is damaged or incomplete");
export const oversized = () => new UnpackError("is too large for this page");

/** Does not wait for anything, so that it can run while the page is being left. */
export function pack(map: MapDocument): string {
  const { rows, cols, walls, costs, solid } = map;
  const chosen = { starts: chosenEnds(map, "starts"), goals: chosenEnds(map, "goals") };
  // Checked, so that nothing is stored which could not be read back.
  const settings = checkedHead({ ...map, chosen });
  const head = new TextEncoder().encode(`${JSON.stringify(settings)}\n`);
  const cells = rows * cols;
  const bytes = new Uint8Array(head.length + PLANES * cells);
  if (bytes.length > MAX_BYTES) throw oversized();
  bytes.set(head);
  const planes = bytes.subarray(head.length);
  for (let index = 0; index < cells; index++) {
    planes[index] = walls[index];
    planes[cells + index] = walls[index] >> 8;
    planes[2 * cells + index] = costs[index];
    planes[3 * cells + index] = costs[index] >> 8;
  }
  planes.set(solid, 4 * cells);
  return `${VERSION}.${bytes.length}.${toBase64Url(gzipSync(bytes, { level: 3, mtime: 0 }))}`;
}

/** Throws only an `UnpackError`. */
export async function unpack(text: string): Promise<MapDocument> {
  if (Number(/^(\d+)\./.exec(text)?.[1]) > VERSION) {
    throw new UnpackError("was made by a newer version of this page");
  }
  const [, size, data] = /^[123]\.(\d+)\.([\w-]+)$/.exec(text) ?? [];
  if (!data) throw damaged();
  if (Number(size) > MAX_BYTES) throw oversized();
  try {
    return parse(await expand(fromBase64Url(data), Number(size)));
  } catch (error) {
    throw error instanceof UnpackError ? error : damaged();
  }
}

/** The browser's gzip tests the checksum, and can be stopped once it gives more than was promised. */
async function expand(data: Uint8Array<ArrayBuffer>, size: number): Promise<Uint8Array> {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const write = (chunk: Uint8Array) => {
    if (filled + chunk.length > size) throw damaged();
    bytes.set(chunk, filled);
    filled += chunk.length;
  };
  await inSlices(data).pipeThrough(new DecompressionStream("gzip")).pipeTo(new WritableStream({ write }));
  if (filled !== size) throw damaged();
  return bytes;
}

/** Each slice is expanded whole, to as much as a thousand times its size. */
function inSlices(data: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
  const SLICE = 4096;
  return new ReadableStream({
    start(controller) {
      for (let at = 0; at < data.length; at += SLICE) controller.enqueue(data.subarray(at, at + SLICE));
      controller.close();
    },
  });
}

function parse(bytes: Uint8Array): MapDocument {
  const headLength = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const head = new TextDecoder().decode(bytes.subarray(0, headLength));
  const settings = checkedHead({ ...ADDED_IN_2, ...ADDED_IN_3, ...JSON.parse(head) });
  const cells = settings.rows * settings.cols;
  const planes = bytes.subarray(headLength);
  if (planes.length !== PLANES * cells) throw damaged();
  const walls = new Uint16Array(cells);
  const costs = new Uint16Array(cells);
  const solid = planes.slice(4 * cells);
  for (let index = 0; index < cells; index++) {
    walls[index] = planes[index] | (planes[cells + index] << 8);
    costs[index] = planes[2 * cells + index] | (planes[3 * cells + index] << 8);
    if (solid[index] > 1 || (costs[index] === 0 && !solid[index])) throw damaged();
  }
  return { ...settings, walls, costs, solid };
}

function demand(condition: boolean): void {
  if (!condition) throw damaged();
}

function isBelow(value: number, end: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < end;
}

/** Anyone can write a link, so its head may be anything. */
export function checkedHead(head: Head): Head {
  const { rows, cols, starts, goals, chosen, budget, moves, corners, size, view, within, margin, eachStart } = head;
  demand([rows, cols].every((side) => Number.isInteger(side) && side > 0));
  if (Math.max(rows, cols) > MAX_SIDE) throw oversized();
  demand(budget === "any" || isBelow(budget, 2 ** 53));
  demand(vocabulary.moves.includes(moves) && vocabulary.corners.includes(corners) && VIEWS.includes(view));
  demand(within === "any" || (Number.isFinite(within) && within >= 0));
  demand(isBelow(margin, 2 ** 53) && isBelow(size - 1, 2 ** 32 - 1) && typeof size === "number" && typeof eachStart === "boolean");
  const judge = head.judge && { problem: head.judge.problem, checksum: head.judge.checksum, budget: head.judge.budget };
  demand(!judge || PROBLEMS.includes(judge.problem));
  function place({ row, col }: Pos): Pos {
    demand(isBelow(row, rows) && isBelow(col, cols));
    return { row, col };
  }
  const ends = {
    starts: starts.map(place),
    goals: goals.map(place),
    chosen: { starts: chosen.starts.map(place), goals: chosen.goals.map(place) },
  };
  return { rows, cols, ...ends, ...settingsOf(head), ...checkedFeatures(head, place), judge };
}

/** The library judges the rest, when it is asked. */
function checkedFeatures({ links, fences, noBuild, placements, namedGoals }: Features, place: (pos: Pos) => Pos): Features {
  demand(links.every(({ extra }) => isBelow(extra, 2 ** 16)) && placements.every(({ items }) => typeof items === "string"));
  demand(namedGoals.every(({ name }) => name === null || typeof name === "string"));
  return {
    links: links.map(({ from, to, extra, oneWay }) => ({ from: place(from), to: place(to), extra, oneWay: oneWay === true })),
    fences: fences.map(({ from, to, oneWay }) => ({ from: place(from), to: place(to), oneWay: oneWay === true })),
    noBuild: noBuild.map(place),
    placements: placements.map(({ cells, items }) => ({ cells: cells.map(place), items })),
    namedGoals: namedGoals.map(({ name, cells }) => ({ name, cells: cells.map(place) })),
  };
}

function toBase64Url(bytes: Uint8Array): string {
  const ARGUMENTS = 8192;
  let binary = "";
  for (let at = 0; at < bytes.length; at += ARGUMENTS) {
    binary += String.fromCharCode(...bytes.subarray(at, at + ARGUMENTS));
  }
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
