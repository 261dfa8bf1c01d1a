"""The game as a web page: a server, what it tells the page, and the page's own files."""
