/** Letters that a closed tab could not send need not wait until their puzzle is opened again. */

import { sendAllUnsent } from "./unsent.js";

sendAllUnsent().catch(() => {});
