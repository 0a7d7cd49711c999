"""The one way to change an event: the lock, rights, refusals, a list's ledger and the stored results."""
