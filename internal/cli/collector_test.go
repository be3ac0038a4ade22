package cli

import (
	"runtime"
	"runtime/metrics"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestTheCollectorIsPacedToTheHeap(t *testing.T) {
	settlesAt := func(wanted func(percent uint64) bool) {
		t.Helper()
		require.Eventually(t, func() bool {
			runtime.GC()
			percent := []metrics.Sample{{Name: "/gc/gogc:percent"}}
			metrics.Read(percent)
			return wanted(percent[0].Value.Uint64())
		}, time.Minute, time.Millisecond)
	}
	t.Setenv("GOGC", "")
	paceCollector()
	large := make([]byte, 2*headroom)
	settlesAt(func(percent uint64) bool { return percent == 100 })
	runtime.KeepAlive(large)
	settlesAt(func(percent uint64) bool { return percent > 100 })
}
