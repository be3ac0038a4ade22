// Package checksum hashes texts as the digests of packs and the logs of campaigns do.
package checksum

import (
	"crypto/sha256"
	"encoding/hex"
)

// Of returns the SHA-256 of some texts, end to end, in lower-case hex.
func Of(texts ...string) string {
	sum := sha256.New()
	var chunk [512]byte // Converting a whole text to bytes would allocate.
	for _, text := range texts {
		for text != "" {
			n := copy(chunk[:], text)
			sum.Write(chunk[:n])
			text = text[n:]
		}
	}
	return hex.EncodeToString(sum.Sum(chunk[:0]))
}
