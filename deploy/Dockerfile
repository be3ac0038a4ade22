# One image for each static binary; `make images` lays out the context.
FROM scratch
COPY paravent /paravent
# A new volume takes its owner from the folder that it covers.
COPY --chown=65532:65532 data /data
USER 65532:65532
# Each binary ignores the variables that it has no flag for.
ENV PARAVENT_HTTP=:8080 PARAVENT_GRPC=:9090 PARAVENT_ADMIN=:9091 PARAVENT_DATABASE=/data/paravent.db
HEALTHCHECK --interval=3s --timeout=5s --start-period=30s CMD ["/paravent", "healthcheck"]
ENTRYPOINT ["/paravent"]
