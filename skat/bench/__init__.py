"""The benchmark: made-up data in a scratch folder, the real server on loopback, and times taken over HTTP."""
