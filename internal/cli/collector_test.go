package cli

import (
	"runtime/debug"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheOperatorsCollectorSettingsWinOverTheDefaults(t *testing.T) {
	// The runtime reads the variables only at start, so the test sets what it would have read.
	defer debug.SetGCPercent(debug.SetGCPercent(50))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(1 << 30))
	t.Setenv("GOGC", "50")
	t.Setenv("GOMEMLIMIT", "1GiB")
	setCollectorDefaults()
	assert.Equal(t, 50, debug.SetGCPercent(50))
	assert.EqualValues(t, 1<<30, debug.SetMemoryLimit(-1))

	t.Setenv("GOGC", "")
	t.Setenv("GOMEMLIMIT", "")
	setCollectorDefaults()
	assert.Equal(t, defaultGCPercent, debug.SetGCPercent(50))
	assert.EqualValues(t, defaultMemoryLimit, debug.SetMemoryLimit(-1))
}
