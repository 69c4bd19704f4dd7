"""Whether reviewing pays: what its order teaches, what its groups find, and how soon."""
