package dice_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
)

// A die of 256 sides shows every byte, plus one.
func TestAStreamIsTheLibrarysHMACForASeedOfAnyLength(t *testing.T) {
	for length := range 257 {
		seed := strings.Repeat("é!", 100)[:length]
		stream := dice.NewStream(seed)
		for block := range 12 {
			mac := hmac.New(sha256.New, []byte(seed))
			mac.Write([]byte(strconv.Itoa(block)))
			got := make([]byte, sha256.Size)
			for i := range got {
				got[i] = byte(stream.Face(dice.MaxSides) - 1)
			}
			require.Equal(t, mac.Sum(nil), got, "a seed of %d bytes, block %d", length, block)
		}
	}
}
