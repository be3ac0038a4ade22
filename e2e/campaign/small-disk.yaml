# A disk that a few hundred entries fill.
services:
  campaign:
    tmpfs: ["/small:size=1m,mode=1777"]
    environment:
      PARAVENT_DATABASE: /small/paravent.db
