import { send } from "../kit/api.js";

/** A whole scene in one text, since its textures are built in. */
export const EXAMPLE = `R 960 540
NO builtin:brick
SO builtin:stone
WE builtin:wood
EA builtin:metal
S  builtin:barrel
F  74,66,58
C  38,44,64

      111111111111
1111111000002000011111
1000000000100010000001
1000102000000000002001
1E00000000100010000001
1000102000000000111011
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
  return (await send("POST", "/v1/render/scenes", EXAMPLE)).id;
}
