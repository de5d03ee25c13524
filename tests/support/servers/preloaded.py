"""What every forked server would otherwise do again: its imports, and compressing the client."""

import upcard.cli.launch
import upcard.store.redis
import upcard.web.server

_client = upcard.web.server.ClientFiles()
upcard.web.server.ClientFiles = lambda: _client
