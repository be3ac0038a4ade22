# TLS between the containers, with client certificates. `deploy/make-certificates DIR` fills
# PARAVENT_INTERNAL_TLS_DIR with a folder for each container, which sees only its own.

x-serves: &serves
  PARAVENT_TLS_CERT: /internal-tls/cert.pem
  PARAVENT_TLS_KEY: /internal-tls/key.pem
  PARAVENT_TLS_CLIENT_CA: /internal-tls/ca.pem

x-calls: &calls
  PARAVENT_BACKEND_CA: /internal-tls/ca.pem
  PARAVENT_BACKEND_CERT: /internal-tls/cert.pem
  PARAVENT_BACKEND_KEY: /internal-tls/key.pem

services:
  gateway:
    volumes:
      - ${PARAVENT_INTERNAL_TLS_DIR:?name the folder that deploy/make-certificates filled}/gateway:/internal-tls:ro
    environment: *calls

  campaign:
    volumes:
      - ${PARAVENT_INTERNAL_TLS_DIR}/campaign:/internal-tls:ro
    environment:
      <<: [*serves, *calls]

  astrogation:
    volumes:
      - ${PARAVENT_INTERNAL_TLS_DIR}/astrogation:/internal-tls:ro
    environment: *serves

  magic:
    volumes:
      - ${PARAVENT_INTERNAL_TLS_DIR}/magic:/internal-tls:ro
    environment: *serves

  mounted:
    volumes:
      - ${PARAVENT_INTERNAL_TLS_DIR}/mounted:/internal-tls:ro
    environment: *serves

  shadowrun:
    volumes:
      - ${PARAVENT_INTERNAL_TLS_DIR}/shadowrun:/internal-tls:ro
    environment: *serves
