package journal

import (
	"strings"

	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
)

// CheckCommitment refuses an action whose actor expected another next secret. An empty expectation always holds.
func CheckCommitment(caller *rights.Caller, expected string) error {
	expected = strings.TrimSpace(expected)
	commitment := chain.Hash(caller.Head.NextSecret)
	if expected == "" || strings.EqualFold(expected, commitment) {
		return nil
	}
	return fault.At(fault.StaleCommitment, "expectedCommitment", "action.stale_commitment").With("commitment", commitment)
}
