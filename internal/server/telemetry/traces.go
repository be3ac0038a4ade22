package telemetry

import (
	"context"
	"fmt"
	"log/slog"
	"net/url"

	"go.opentelemetry.io/otel/attribute"
	otelcodes "go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracegrpc"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/sdk/resource"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"
	semconv "go.opentelemetry.io/otel/semconv/v1.45.0"
	"go.opentelemetry.io/otel/trace"
	rpccode "google.golang.org/genproto/googleapis/rpc/code"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
)

// Traces sends a span for every call to an OpenTelemetry collector.
type Traces struct {
	provider *sdktrace.TracerProvider
}

// NewTraces exports over OTLP/gRPC to a URL, as the named service. The SDK's
// own variables, such as OTEL_TRACES_SAMPLER and OTEL_SERVICE_NAME, apply.
func NewTraces(ctx context.Context, endpoint, service string, logger *slog.Logger) (*Traces, error) {
	if u, err := url.Parse(endpoint); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, fmt.Errorf("--otlp-endpoint: %q is not a URL such as http://collector:4317", endpoint)
	}
	described, err := resource.New(ctx, resource.WithAttributes(semconv.ServiceName(service)), resource.WithFromEnv())
	if err != nil {
		return nil, fmt.Errorf("describe the service for traces: %w", err)
	}
	exporter, err := otlptracegrpc.New(ctx, otlptracegrpc.WithEndpointURL(endpoint))
	if err != nil {
		return nil, fmt.Errorf("--otlp-endpoint: %w", err)
	}
	provider := sdktrace.NewTracerProvider(sdktrace.WithResource(described), sdktrace.WithBatcher(loggedExporter{exporter, logger}))
	return &Traces{provider: provider}, nil
}

// loggedExporter reports failures in the process's own log, where the SDK would print them as plain text.
type loggedExporter struct {
	sdktrace.SpanExporter

	logger *slog.Logger
}

func (e loggedExporter) ExportSpans(ctx context.Context, spans []sdktrace.ReadOnlySpan) error {
	if err := e.SpanExporter.ExportSpans(ctx, spans); err != nil {
		e.logger.WarnContext(ctx, "spans were lost", "count", len(spans), "error", err)
	}
	return nil
}

// Close sends the spans that are still waiting.
func (t *Traces) Close(ctx context.Context) error { return t.provider.Shutdown(ctx) }

// Intercept is a [rpc.Interceptor].
func (t *Traces) Intercept(next rpc.Handler) rpc.Handler {
	tracer := t.provider.Tracer("github.com/paravent-rpg/paravent", trace.WithSchemaURL(semconv.SchemaURL))
	format := propagation.TraceContext{}
	return func(ctx context.Context, call *rpc.Call) (any, error) {
		parent := propagation.MapCarrier{}
		for _, name := range format.Fields() {
			if values := call.Header(ctx, name); len(values) > 0 {
				parent[name] = values[0]
			}
		}
		method := call.Method.FullName[1:]
		ctx, span := tracer.Start(format.Extract(ctx, parent), method, trace.WithSpanKind(trace.SpanKindServer))
		defer span.End()
		response, err := next(ctx, call)
		code := status.Code(err)
		codeName := rpccode.Code(code).String() // The conventions write DEADLINE_EXCEEDED, where grpc-go writes DeadlineExceeded.
		span.SetAttributes(semconv.RPCSystemNameGRPC, semconv.RPCMethod(method), semconv.RPCStatusCode(codeName),
			attribute.String("paravent.request_id", call.ID))
		// A refusal is the caller's failure, not the server's.
		if code == codes.Internal || code == codes.Unavailable || code == codes.DeadlineExceeded {
			span.SetAttributes(semconv.ErrorTypeKey.String(codeName))
			span.SetStatus(otelcodes.Error, statuses.Info(err).GetReason())
		}
		return response, err
	}
}
