// Packs a map off the page's thread, which a large one would hold up for some tenths of a second.
import { serve } from "../threads/serve";
import { pack } from "./packed";

const TASKS = { pack };
export type Tasks = typeof TASKS;
serve(TASKS);
