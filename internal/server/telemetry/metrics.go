package telemetry

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
)

// Metrics counts and times calls, and serves the figures to Prometheus. Every
// label comes from the contract, so no caller can add a series.
type Metrics struct {
	http.Handler

	calls    *prometheus.CounterVec
	seconds  *prometheus.HistogramVec
	inFlight *prometheus.GaugeVec
	byMethod sync.Map // *rpc.Method to *instruments
}

// instruments are one method's series, looked up once.
type instruments struct {
	service, method string
	succeeded       prometheus.Counter
	seconds         prometheus.Observer // nil for a stream, whose length says nothing of speed
	inFlight        prometheus.Gauge
}

// NewMetrics returns metrics of calls, of the Go runtime and of the process.
func NewMetrics() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	register := promauto.With(registry)
	return &Metrics{
		Handler: promhttp.HandlerFor(registry, promhttp.HandlerOpts{}),
		calls: register.NewCounterVec(prometheus.CounterOpts{
			Name: "paravent_calls_total", Help: "Calls that have ended, by gRPC code and error reason.",
		}, []string{"service", "method", "code", "reason"}),
		seconds: register.NewHistogramVec(prometheus.HistogramOpts{
			Name: "paravent_call_duration_seconds", Help: "How long calls took, streams aside.",
			Buckets: []float64{.0001, .00025, .0005, .001, .0025, .005, .01, .025, .05, .1, .25, 1, 5},
		}, []string{"service", "method"}),
		inFlight: register.NewGaugeVec(prometheus.GaugeOpts{
			Name: "paravent_calls_in_flight", Help: "Calls and streams under way.",
		}, []string{"service", "method"}),
	}
}

// Intercept is a [rpc.Interceptor].
func (m *Metrics) Intercept(next rpc.Handler) rpc.Handler {
	return func(ctx context.Context, call *rpc.Call) (any, error) {
		series := m.instrumentsOf(call.Method)
		start := time.Now()
		series.inFlight.Inc()
		response, err := next(ctx, call)
		if series.seconds != nil {
			series.seconds.Observe(time.Since(start).Seconds())
		}
		if err == nil {
			series.succeeded.Inc()
		} else {
			m.calls.WithLabelValues(series.service, series.method, status.Code(err).String(), statuses.Info(err).GetReason()).Inc()
		}
		series.inFlight.Dec()
		return response, err
	}
}

func (m *Metrics) instrumentsOf(method *rpc.Method) *instruments {
	found, _ := m.byMethod.Load(method)
	if series, ok := found.(*instruments); ok {
		return series
	}
	service, name, _ := strings.Cut(method.FullName[1:], "/")
	series := &instruments{
		service: service, method: name,
		succeeded: m.calls.WithLabelValues(service, name, codes.OK.String(), ""),
		inFlight:  m.inFlight.WithLabelValues(service, name),
	}
	if !method.Streams {
		series.seconds = m.seconds.WithLabelValues(service, name)
	}
	m.byMethod.Store(method, series)
	return series
}
