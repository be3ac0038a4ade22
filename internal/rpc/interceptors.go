package rpc

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"

	"google.golang.org/grpc/codes"

	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
)

// wordErrors sits outside the other interceptors, so that their refusals are
// worded like any handler's.
func wordErrors(logger *slog.Logger) Interceptor {
	return func(next Handler) Handler {
		return func(ctx context.Context, call *Call) (any, error) {
			response, err := next(ctx, call)
			if err == nil {
				return response, nil
			}
			lang := LanguageOf(call.Request, call.Header(ctx, LanguageHeader))
			st := statuses.From(err, call.Method.Service.Texts, lang)
			if st.Code() == codes.Internal && statuses.Info(err) == nil {
				logger.ErrorContext(ctx, "call failed", "method", call.Method.FullName, "error", err)
			}
			return nil, st.Err()
		}
	}
}

func recoverPanics(next Handler) Handler {
	return func(ctx context.Context, call *Call) (response any, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		return next(ctx, call)
	}
}
