"""Owning one table: deciding, committing and telling."""
