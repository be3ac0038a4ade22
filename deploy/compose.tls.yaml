# TLS on the gateway. PARAVENT_TLS_DIR holds cert.pem and key.pem, readable by user 65532.
services:
  gateway:
    volumes:
      - ${PARAVENT_TLS_DIR:?name the folder of cert.pem and key.pem}:/tls:ro
    environment:
      PARAVENT_TLS_CERT: /tls/cert.pem
      PARAVENT_TLS_KEY: /tls/key.pem
