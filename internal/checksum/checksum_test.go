package checksum_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/paravent-rpg/paravent/internal/checksum"
)

// The sums are those of FIPS 180's examples.
func TestTextsAreHashedEndToEnd(t *testing.T) {
	assert.Equal(t, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad", checksum.Of("a", "", "bc"))
	assert.Equal(t, "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0", checksum.Of("a", strings.Repeat("a", 999_999)))
}
