package server

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/health/grpc_health_v1"

	"github.com/paravent-rpg/paravent/internal/rpc"
)

const healthcheckTime = 3 * time.Second

// Healthcheck is the command that asks a running process how it is, so that an
// image needs no shell. It reads the same variables as the process.
type Healthcheck struct {
	GRPC    string `default:"127.0.0.1:9090" help:"The gRPC address of the process." name:"grpc"`
	TLSCert string `help:"The certificate that the process serves, if it has one." name:"tls-cert" placeholder:"FILE"`
	TLSKey  string `help:"Its private key, if the process asks callers for a certificate." name:"tls-key" placeholder:"FILE"`
	Live    bool   `help:"Ask whether it is live, rather than ready."`
}

// Run fails unless the process is serving.
func (c *Healthcheck) Run(ctx context.Context, stdout io.Writer) error {
	transport, err := c.credentials()
	if err != nil {
		return err
	}
	address := c.GRPC
	if host, port, err := net.SplitHostPort(address); err == nil && (host == "" || net.ParseIP(host).IsUnspecified()) {
		address = net.JoinHostPort("127.0.0.1", port)
	}
	conn, err := grpc.NewClient("passthrough:///"+address, grpc.WithTransportCredentials(transport), grpc.WithNoProxy())
	if err != nil {
		return err
	}
	defer conn.Close()
	ctx, cancel := context.WithTimeout(ctx, healthcheckTime)
	defer cancel()
	request := &grpc_health_v1.HealthCheckRequest{}
	if c.Live {
		request.Service = rpc.Liveness
	}
	answer, err := grpc_health_v1.NewHealthClient(conn).Check(ctx, request)
	if err != nil {
		return fmt.Errorf("%s does not answer: %w", address, err)
	}
	if answer.GetStatus() != grpc_health_v1.HealthCheckResponse_SERVING {
		return fmt.Errorf("%s is %s", address, answer.GetStatus())
	}
	_, err = fmt.Fprintln(stdout, answer.GetStatus())
	return err
}

// credentials trust exactly the certificate in the file, which seldom names loopback.
func (c *Healthcheck) credentials() (credentials.TransportCredentials, error) {
	if c.TLSCert == "" {
		return insecure.NewCredentials(), nil
	}
	chain, err := os.ReadFile(c.TLSCert)
	if err != nil {
		return nil, fmt.Errorf("--tls-cert: %w", err)
	}
	return credentials.NewTLS(&tls.Config{
		InsecureSkipVerify: true, // VerifyConnection does it instead.
		GetClientCertificate: func(*tls.CertificateRequestInfo) (*tls.Certificate, error) {
			own, err := tls.LoadX509KeyPair(c.TLSCert, c.TLSKey)
			if err != nil {
				return nil, fmt.Errorf("it asks for a certificate, which needs --tls-key: %w", err)
			}
			return &own, nil
		},
		VerifyConnection: func(state tls.ConnectionState) error {
			for block, rest := pem.Decode(chain); block != nil; block, rest = pem.Decode(rest) {
				if bytes.Equal(block.Bytes, state.PeerCertificates[0].Raw) {
					return nil
				}
			}
			return errors.New("it serves another certificate")
		},
	}), nil
}
