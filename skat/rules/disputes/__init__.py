"""The referee's adviser: what the rules say about an auction, a misdeal, a wrong dealer and a claim."""
