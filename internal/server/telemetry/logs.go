// Package telemetry shows what a process does: logs, Prometheus metrics and
// OpenTelemetry traces. It records no request, response or credential.
package telemetry

import (
	"context"
	"io"
	"log/slog"
	"time"

	"go.opentelemetry.io/otel/trace"
	"google.golang.org/grpc/status"

	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
)

// LogConfig is what an operator chooses about logs.
//
//nolint:lll // A struct tag cannot be split.
type LogConfig struct {
	LogLevel  slog.Level `default:"info" help:"The least that is logged: debug, info, warn or error. At debug, every call has a line." placeholder:"LEVEL"`
	LogFormat string     `default:"json" enum:"json,text" help:"The form of log lines: json or text."`
}

// NewLogger returns a logger that marks each line with the call that it was written in.
func NewLogger(config LogConfig, out io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: config.LogLevel}
	if config.LogFormat == "text" {
		return slog.New(callHandler{slog.NewTextHandler(out, options)})
	}
	return slog.New(callHandler{slog.NewJSONHandler(out, options)})
}

type callHandler struct{ slog.Handler }

func (h callHandler) Handle(ctx context.Context, record slog.Record) error {
	record = record.Clone()
	if call := rpc.CallFrom(ctx); call != nil {
		record.AddAttrs(slog.String("request_id", call.ID))
	}
	if span := trace.SpanContextFromContext(ctx); span.IsValid() {
		record.AddAttrs(slog.String("trace_id", span.TraceID().String()))
	}
	return h.Handler.Handle(ctx, record)
}

func (h callHandler) WithAttrs(attrs []slog.Attr) slog.Handler {
	return callHandler{h.Handler.WithAttrs(attrs)}
}

func (h callHandler) WithGroup(name string) slog.Handler {
	return callHandler{h.Handler.WithGroup(name)}
}

// LogCalls writes a debug line for every call.
func LogCalls(logger *slog.Logger) rpc.Interceptor {
	return func(next rpc.Handler) rpc.Handler {
		return func(ctx context.Context, call *rpc.Call) (any, error) {
			start := time.Now()
			response, err := next(ctx, call)
			attrs := []slog.Attr{
				slog.String("method", call.Method.FullName), slog.String("code", status.Code(err).String()),
				slog.Float64("seconds", time.Since(start).Seconds()),
			}
			if call.Caller.Kind != "" {
				attrs = append(attrs, slog.String("caller", call.Caller.String()))
			}
			if err != nil {
				attrs = append(attrs, slog.String("reason", statuses.Info(err).GetReason()))
			}
			logger.LogAttrs(ctx, slog.LevelDebug, "call", attrs...)
			return response, err
		}
	}
}
