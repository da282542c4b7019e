/** A form's reply takes an ordinary address, so that Back and Reload do not send the form again. */

import { find } from "./dom.js";

const { href } = find(document, "link[rel=canonical]", HTMLLinkElement);
history.replaceState(null, "", `${href}${location.hash}`);
