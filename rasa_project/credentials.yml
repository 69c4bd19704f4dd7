# REST takes the sender's id on trust: keep it on loopback, or behind a proxy that checks it.
rest:
