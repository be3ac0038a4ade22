package shadowrun_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/testkit/conformance"
	"github.com/paravent-rpg/paravent/services/shadowrun"
)

func TestConformance(t *testing.T) {
	service, err := shadowrun.Bind(packs.Config{})
	require.NoError(t, err)
	conformance.Run(t, gatewaytest.Start(t, service), service, conformance.RuleIDs("SR", 13))
}
