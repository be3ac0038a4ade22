package rpc

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"

	"google.golang.org/grpc/codes"

	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/texts"
)

// overloaded is worded only once, since under overload most of a server's answers are this one.
var overloaded = sync.OnceValue(func() map[texts.Language]*statuses.Fixed {
	worded := map[texts.Language]*statuses.Fixed{}
	for _, lang := range []texts.Language{texts.English, texts.French} {
		worded[lang] = statuses.NewFixed(ErrOverloaded, lang)
	}
	return worded
})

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
			if errors.Is(err, ErrOverloaded) {
				return nil, overloaded()[lang]
			}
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
