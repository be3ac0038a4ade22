// Package certs holds certificates that are read again when their files change, so that a renewal needs no restart.
package certs

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"log/slog"
	"os"
	"slices"
	"sync"
	"time"
)

// Watched is what some files hold.
type Watched[T any] struct {
	files  []string
	load   func() (T, error)
	logger *slog.Logger

	mu       sync.Mutex
	current  T
	modified []time.Time
}

// WatchPair reads a certificate chain and its private key, in PEM.
func WatchPair(certFile, keyFile string, logger *slog.Logger) (*Watched[*tls.Certificate], error) {
	return watch([]string{certFile, keyFile}, logger, func() (*tls.Certificate, error) {
		pair, err := tls.LoadX509KeyPair(certFile, keyFile)
		return &pair, err
	})
}

// WatchAuthorities reads the certificates of one or more authorities, in PEM.
func WatchAuthorities(file string, logger *slog.Logger) (*Watched[*x509.CertPool], error) {
	return watch([]string{file}, logger, func() (*x509.CertPool, error) {
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		pool := x509.NewCertPool()
		if !pool.AppendCertsFromPEM(data) {
			return nil, errors.New("it holds no certificate in PEM")
		}
		return pool, nil
	})
}

func watch[T any](files []string, logger *slog.Logger, load func() (T, error)) (*Watched[T], error) {
	modified := modifiedAt(files)
	current, err := load()
	if err != nil {
		return nil, err
	}
	return &Watched[T]{files: files, load: load, logger: logger, current: current, modified: modified}, nil
}

// Current returns what the files hold now. If they have changed and cannot be read, it logs why and returns what they held.
func (w *Watched[T]) Current() T {
	w.mu.Lock()
	defer w.mu.Unlock()
	modified := modifiedAt(w.files)
	if slices.EqualFunc(modified, w.modified, time.Time.Equal) {
		return w.current
	}
	w.modified = modified
	loaded, err := w.load()
	if err != nil {
		w.logger.Warn("keeping the old certificate", "file", w.files[0], "error", err)
		return w.current
	}
	w.current = loaded
	return loaded
}

func modifiedAt(files []string) []time.Time {
	times := make([]time.Time, len(files))
	for i, file := range files {
		if info, err := os.Stat(file); err == nil {
			times[i] = info.ModTime()
		}
	}
	return times
}
