"""What needs no actor: the lobby, players, histories, QR codes and expiry."""
