package server

import (
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"sync"
	"time"
)

// TLS names the files of a certificate.
//
//nolint:lll // A struct tag cannot be split.
type TLS struct {
	Cert string `help:"The certificate chain, in PEM, for TLS on gRPC and REST. It is read again when it changes." name:"tls-cert" placeholder:"FILE"`
	Key  string `help:"The certificate's private key, in PEM." name:"tls-key" placeholder:"FILE"`
}

// serverConfig returns nil when no files are named.
func (t TLS) serverConfig(logger *slog.Logger) (*tls.Config, error) {
	if t == (TLS{}) {
		return nil, nil
	}
	if t.Cert == "" || t.Key == "" {
		return nil, errors.New("--tls-cert and --tls-key go together")
	}
	c := &certificate{files: t, logger: logger}
	if err := c.refresh(); err != nil {
		return nil, fmt.Errorf("--tls-cert %s, --tls-key %s: %w", t.Cert, t.Key, err)
	}
	return &tls.Config{MinVersion: tls.VersionTLS12, GetCertificate: c.get}, nil
}

// certificate is read again when its files change, so that a renewal needs no restart.
type certificate struct {
	files  TLS
	logger *slog.Logger

	mu       sync.Mutex
	current  *tls.Certificate
	modified [2]time.Time
}

func (c *certificate) get(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := c.refresh(); err != nil {
		c.logger.WarnContext(hello.Context(), "keeping the old certificate", "error", err)
	}
	return c.current, nil
}

func (c *certificate) refresh() error {
	modified := [2]time.Time{modifiedAt(c.files.Cert), modifiedAt(c.files.Key)}
	if c.current != nil && modified == c.modified {
		return nil
	}
	c.modified = modified
	loaded, err := tls.LoadX509KeyPair(c.files.Cert, c.files.Key)
	if err == nil {
		c.current = &loaded
	}
	return err
}

func modifiedAt(path string) time.Time {
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}
