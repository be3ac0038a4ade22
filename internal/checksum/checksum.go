// Package checksum hashes texts as the digests of packs and the logs of campaigns do.
package checksum

import (
	"crypto/sha256"
	"encoding/hex"
)

// Of returns the SHA-256 of some texts, end to end, in lower-case hex.
func Of(texts ...string) string {
	sum := sha256.New()
	for _, text := range texts {
		sum.Write([]byte(text))
	}
	return hex.EncodeToString(sum.Sum(nil))
}
