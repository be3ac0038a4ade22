package conformance

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
)

// Benchmark times one request to a client's method, as a sub-benchmark. "make load"
// gathers those named BenchmarkCostliest/RPC, and needs one for every odds or advice call.
func Benchmark[Request, Response any](
	b *testing.B, name string, call func(context.Context, Request, ...grpc.CallOption) (Response, error), request Request,
) {
	b.Run(name, func(b *testing.B) {
		ask := func() {
			_, err := call(b.Context(), request)
			require.NoError(b, err)
		}
		ask() // The first call dials, and builds what later ones share.
		for b.Loop() {
			ask()
		}
	})
}
