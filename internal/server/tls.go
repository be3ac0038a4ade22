package server

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"golang.org/x/time/rate"

	"github.com/paravent-rpg/paravent/internal/certs"
)

// TLS names the files of a certificate, and of the authorities that vouch for callers.
//
//nolint:lll // A struct tag cannot be split.
type TLS struct {
	Cert     string `help:"The certificate chain, in PEM, for TLS on gRPC and REST. It is read again when it changes." name:"tls-cert" placeholder:"FILE"`
	Key      string `help:"The certificate's private key, in PEM." name:"tls-key" placeholder:"FILE"`
	ClientCA string `help:"The authorities, in PEM, of which one must have signed each caller's certificate. Default: callers need none." name:"tls-client-ca" placeholder:"FILE"`
}

// serverConfig returns nil when no files are named.
func (t TLS) serverConfig(logger *slog.Logger) (*tls.Config, error) {
	switch {
	case t == (TLS{}):
		return nil, nil
	case t.Cert == "" && t.Key == "":
		return nil, errors.New("--tls-client-ca needs --tls-cert and --tls-key")
	case t.Cert == "" || t.Key == "":
		return nil, errors.New("--tls-cert and --tls-key go together")
	}
	own, err := certs.WatchPair(t.Cert, t.Key, logger)
	if err != nil {
		return nil, fmt.Errorf("--tls-cert %s, --tls-key %s: %w", t.Cert, t.Key, err)
	}
	config := &tls.Config{
		MinVersion:     tls.VersionTLS12,
		GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return own.Current(), nil },
	}
	if t.ClientCA == "" {
		return config, nil
	}
	authorities, err := certs.WatchAuthorities(t.ClientCA, logger)
	if err != nil {
		return nil, fmt.Errorf("--tls-client-ca %s: %w", t.ClientCA, err)
	}
	// Config.ClientCAs cannot change while a server runs, so VerifyConnection checks callers. It also sees resumed sessions.
	config.ClientAuth = tls.RequestClientCert
	sometimes := rate.Sometimes{Interval: 10 * time.Second}
	config.VerifyConnection = func(state tls.ConnectionState) error {
		err := verifyCaller(state.PeerCertificates, own.Current().Leaf, authorities.Current())
		if err != nil {
			sometimes.Do(func() { logger.Warn("refusing a caller's certificate", "error", err) })
		}
		return err
	}
	return config, nil
}

// verifyCaller accepts a client certificate that an authority signed. It also accepts the server's own
// certificate, which is what the healthcheck command presents: only a holder of the server's key can.
func verifyCaller(chain []*x509.Certificate, own *x509.Certificate, authorities *x509.CertPool) error {
	if len(chain) == 0 {
		return errors.New("the caller has no certificate")
	}
	if chain[0].Equal(own) {
		return nil
	}
	intermediates := x509.NewCertPool()
	for _, certificate := range chain[1:] {
		intermediates.AddCert(certificate)
	}
	_, err := chain[0].Verify(x509.VerifyOptions{
		Roots: authorities, Intermediates: intermediates, KeyUsages: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth},
	})
	return err
}
