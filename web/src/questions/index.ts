import type { View } from "../state/document";
import { check } from "./check";
import { chokepoints } from "./chokepoints";
import { corridor } from "./corridor";
import { distances } from "./distances";
import type { Question } from "./question";
import { reinforce } from "./reinforce";
import { route } from "./route";
import { shortcuts } from "./shortcuts";
import { zones } from "./zones";

/** Only a question's own `describe` reads what its `ask` gives. */
export const QUESTIONS: Record<View, Question<unknown>> = {
  route,
  shortcuts,
  distances,
  zones,
  check,
  corridor,
  chokepoints,
  reinforce,
};
