package access

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"regexp"
	"strings"
)

// KeyHeader carries an API key, on gRPC and REST alike.
const KeyHeader = "x-api-key"

var keyName = regexp.MustCompile(`^[A-Za-z0-9._-]{1,64}$`)

// keyring holds the name of each key by its hash. Keys are random, so a fast
// hash is enough, and the time that a look-up takes says nothing of any key.
type keyring map[[sha256.Size]byte]string

// NewKey returns a new API key, and the entry for --api-keys that stands for it.
func NewKey(name string) (key, entry string, err error) {
	if !keyName.MatchString(name) {
		return "", "", fmt.Errorf("%q cannot name a key: use up to 64 of A-Z, a-z, 0-9, '.', '_' and '-'", name)
	}
	key = "pvk_" + rand.Text()
	return key, fmt.Sprintf("%s:%x", name, sha256.Sum256([]byte(key))), nil
}

// parseKeys never quotes an entry in an error: it may be a key, pasted by mistake.
func parseKeys(entries []string) (keyring, error) {
	keys := keyring{}
	for i, entry := range strings.Fields(strings.Join(entries, " ")) {
		name, digits, _ := strings.Cut(entry, ":")
		hash, err := hex.DecodeString(digits)
		if err != nil || len(hash) != sha256.Size || !keyName.MatchString(name) {
			return nil, fmt.Errorf(
				"--api-keys: entry %d is not NAME:HASH, with the key's SHA-256 in hex; 'paravent keys new NAME' makes one", i+1)
		}
		if [sha256.Size]byte(hash) == sha256.Sum256(nil) {
			return nil, fmt.Errorf("--api-keys: entry %d is the hash of an empty key", i+1)
		}
		keys[[sha256.Size]byte(hash)] = name
	}
	return keys, nil
}

func (k keyring) nameOf(key string) (string, bool) {
	name, known := k[sha256.Sum256([]byte(strings.TrimSpace(key)))]
	return name, known
}
