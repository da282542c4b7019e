"""Builds the static site: the package under Pyodide, behind a service worker."""
