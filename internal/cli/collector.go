package cli

import (
	"os"
	"runtime/debug"
)

const (
	// defaultGCPercent is above Go's 100, at which a heap of a few MiB is collected dozens of times a second.
	defaultGCPercent = 200
	// defaultMemoryLimit keeps that percentage from multiplying a large heap. It is a soft limit.
	defaultMemoryLimit = 400 << 20
)

// setCollectorDefaults gives GOGC and GOMEMLIMIT a default, where the operator has not set them.
func setCollectorDefaults() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(defaultGCPercent)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(defaultMemoryLimit)
	}
}
