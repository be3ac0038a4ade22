package server

import (
	"fmt"
	"net/http"
	"net/http/pprof"
)

// AddProbes adds /livez and /readyz to a mux. They need no key, and do not say why a process is not ready.
func (s *Server) AddProbes(mux *http.ServeMux) {
	mux.HandleFunc("GET /livez", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "live") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		if s.Host.Ready(r.Context()) != nil {
			http.Error(w, "not ready", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ready")
	})
}

// adminHandler leaves out pprof's cmdline, since a command line may hold a password.
func (s *Server) adminHandler(metrics http.Handler) http.Handler {
	mux := http.NewServeMux()
	s.AddProbes(mux)
	for pattern, handler := range map[string]http.HandlerFunc{
		"GET /metrics":             metrics.ServeHTTP,
		"GET /debug/pprof/":        pprof.Index,
		"GET /debug/pprof/profile": pprof.Profile,
		"GET /debug/pprof/trace":   pprof.Trace,
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if s.guard.CheckHost(r) != nil {
				http.Error(w, "this host name is not in --allowed-hosts", http.StatusForbidden)
				return
			}
			if !s.guard.MayInspect(r) {
				http.Error(w, "this needs an API key in X-Api-Key", http.StatusUnauthorized)
				return
			}
			handler(w, r)
		})
	}
	return mux
}
