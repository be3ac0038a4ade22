# One image for each static binary; `make images` lays out the context.
FROM scratch
COPY paravent /paravent
USER 65532:65532
ENV PARAVENT_GRPC=:9090 PARAVENT_ADMIN=:9091
HEALTHCHECK --interval=3s --timeout=5s --start-period=30s CMD ["/paravent", "healthcheck"]
ENTRYPOINT ["/paravent"]
