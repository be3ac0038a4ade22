package remote

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	_ "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1" // It links in every game too.
)

func TestBackendsAreReadAsTyped(t *testing.T) {
	addresses, err := Config{Backends: map[string]string{" Magic": "127.0.0.1:1", "campaign": "127.0.0.1:2"}}.addresses()
	require.NoError(t, err)
	assert.Equal(t, map[string]string{
		"magic": "127.0.0.1:1", "campaign": "127.0.0.1:2",
		"mounted": "mounted:9090", "astrogation": "astrogation:9090", "shadowrun": "shadowrun:9090",
	}, addresses)
}
