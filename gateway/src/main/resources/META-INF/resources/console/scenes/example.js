import { query, send } from "../kit/api.js";
import { SCENES } from "./scene.js";

/** A whole scene in one text, since its textures are built in. */
export const EXAMPLE = `R 960 540
NO builtin:wood
SO builtin:stone
WE builtin:metal
EA builtin:brick
S  builtin:barrel
F  74,66,58
C  38,44,64

      111111111111
1111111000002000011111
1000000000100010000001
1000002100000000002001
1E00000000000010000001
1000020100000000111011
1000000011102011100001
1111011110000000000201
   1000000001111100001
   1111111111   111111
`;

/**
 * Stores the example, unless it is stored already, and gives its id.
 * @returns {Promise<string>}
 */
export async function uploadExample() {
  return (await send("POST", SCENES + query({ name: "The example" }), EXAMPLE)).id;
}
