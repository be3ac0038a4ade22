package astrogation_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/testkit/conformance"
	"github.com/paravent-rpg/paravent/services/astrogation"
)

func TestConformance(t *testing.T) {
	service, err := astrogation.Bind(packs.Config{})
	require.NoError(t, err)
	conformance.Run(t, gatewaytest.Start(t, service), service, conformance.RuleIDs("AST", 8))
}
