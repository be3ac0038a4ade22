package remote

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"time"

	"golang.org/x/time/rate"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/paravent-rpg/paravent/internal/certs"
)

// TLS names the files with which a process calls the services over TLS.
//
//nolint:lll // A struct tag cannot be split.
type TLS struct {
	CA   string `help:"The authorities, in PEM, of which one must have signed each service's certificate, for the host in its address. Default: calls to the services are not encrypted." name:"backend-ca" placeholder:"FILE"`
	Cert string `help:"The certificate chain, in PEM, to present to services that ask for one." name:"backend-cert" placeholder:"FILE"`
	Key  string `help:"That certificate's private key, in PEM." name:"backend-key" placeholder:"FILE"`
}

func (t TLS) credentials(logger *slog.Logger) (credentials.TransportCredentials, error) {
	switch {
	case t == (TLS{}):
		return insecure.NewCredentials(), nil
	case t.CA == "":
		return nil, errors.New("--backend-cert and --backend-key need --backend-ca")
	case (t.Cert == "") != (t.Key == ""):
		return nil, errors.New("--backend-cert and --backend-key go together")
	}
	authorities, err := certs.WatchAuthorities(t.CA, logger)
	if err != nil {
		return nil, fmt.Errorf("--backend-ca %s: %w", t.CA, err)
	}
	c := &renewingTLS{TransportCredentials: credentials.NewTLS(nil), authorities: authorities, logger: logger}
	c.sometimes.Interval = 10 * time.Second
	if t.Cert != "" {
		c.own, err = certs.WatchPair(t.Cert, t.Key, logger)
		if err != nil {
			return nil, fmt.Errorf("--backend-cert %s, --backend-key %s: %w", t.Cert, t.Key, err)
		}
	}
	return c, nil
}

// renewingTLS is gRPC's TLS, with the certificates that the files hold at each handshake.
type renewingTLS struct {
	credentials.TransportCredentials

	authorities *certs.Watched[*x509.CertPool]
	own         *certs.Watched[*tls.Certificate] // nil if there is none to present
	logger      *slog.Logger
	sometimes   rate.Sometimes
}

func (c *renewingTLS) Clone() credentials.TransportCredentials { return c }

// ClientHandshake logs a failure, since callers are only told that the service cannot be reached.
func (c *renewingTLS) ClientHandshake(ctx context.Context, address string, raw net.Conn) (net.Conn, credentials.AuthInfo, error) {
	config := &tls.Config{MinVersion: tls.VersionTLS13, RootCAs: c.authorities.Current()}
	if c.own != nil {
		config.Certificates = []tls.Certificate{*c.own.Current()}
	}
	conn, info, err := credentials.NewTLS(config).ClientHandshake(ctx, address, raw)
	if err != nil && !errors.Is(err, context.Canceled) {
		c.sometimes.Do(func() { c.logger.WarnContext(ctx, "TLS with a service failed", "address", address, "error", err) })
	}
	return conn, info, err
}
