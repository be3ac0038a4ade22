package remote

import (
	"testing"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	_ "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1" // It links in every game too.
)

func TestBackendsAreReadAsTyped(t *testing.T) {
	var config Config
	parser, err := kong.New(&config)
	require.NoError(t, err)
	_, err = parser.Parse([]string{"--backends", "campaign=127.0.0.1:2, Magic=127.0.0.1:1"})
	require.NoError(t, err)
	addresses, err := config.addresses()
	require.NoError(t, err)
	assert.Equal(t, map[string]string{
		"magic": "127.0.0.1:1", "campaign": "127.0.0.1:2",
		"mounted": "mounted:9090", "astrogation": "astrogation:9090", "shadowrun": "shadowrun:9090",
	}, addresses)
}
