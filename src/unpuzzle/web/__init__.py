"""The local web site: pages rendered by the server, and a JSON route for every solver."""
