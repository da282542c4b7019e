"""The site as it runs in a browser's service worker, with no server."""
