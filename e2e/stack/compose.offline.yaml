# The engine would pass the name of a stopped service on to the host's DNS server.
services:
  gateway:
    dns: 127.0.0.1
  campaign:
    dns: 127.0.0.1
