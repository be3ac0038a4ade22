package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// headroom is how far a small heap may grow between two collections. At Go's default
// it would grow by its own size, and be collected dozens of times a second. A large
// heap keeps that default.
const headroom = 24 << 20

// paceCollector keeps the headroom, unless the operator has set GOGC. GOMEMLIMIT applies either way.
func paceCollector() {
	if os.Getenv("GOGC") == "" {
		repace(0)
	}
}

// repace sets the GC percentage for the heap that the last collection left, and runs again after the next.
func repace(percent int) {
	// The percentage is of these three together.
	parts := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}, {Name: "/gc/scan/globals:bytes"}}
	metrics.Read(parts)
	var live uint64
	for _, part := range parts {
		live += part.Value.Uint64()
	}
	if wanted := percentFor(live); wanted != percent {
		percent = wanted
		debug.SetGCPercent(percent)
	}
	runtime.AddCleanup(new(*byte), repace, percent)
}

// percentFor goes in coarse steps, since each change stops the world. The smallest
// heaps, those of one service, are the quickest to mark and get less room.
func percentFor(live uint64) int {
	const byDefault, most, step = 100, 300, 10
	return min(max(int(100*headroom/max(live, 1))/step*step, byDefault), most)
}
