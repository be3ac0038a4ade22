package dice

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"strconv"
)

// Stream is the endless run of faces that a seed stands for. It is part of the
// contract and never changes: block i is HMAC-SHA256 of i in decimal, keyed by
// the seed, and the blocks' bytes are read in order.
type Stream struct {
	key    [sha256.BlockSize]byte // the seed, as HMAC pads it
	blocks int64
	block  [sha256.Size]byte
	unread int // how many bytes are left, at the end of block
}

// NewStream starts the stream of a seed.
func NewStream(seed string) *Stream {
	s := &Stream{}
	if len(seed) > len(s.key) {
		short := sha256.Sum256([]byte(seed))
		copy(s.key[:], short[:])
	} else {
		copy(s.key[:], seed)
	}
	return s
}

// Face rolls one die of 1 to 256 sides.
func (s *Stream) Face(sides int) int {
	// Bytes from here up would favour the low faces.
	unfair := MaxSides - MaxSides%sides
	for {
		if b := s.nextByte(); b < unfair {
			return b%sides + 1
		}
	}
}

func (s *Stream) nextByte() int {
	if s.unread == 0 {
		var digits [20]byte
		inner := s.hash(innerPad, strconv.AppendInt(digits[:0], s.blocks, 10))
		s.block = s.hash(outerPad, inner[:])
		s.unread = len(s.block)
		s.blocks++
	}
	b := s.block[len(s.block)-s.unread]
	s.unread--
	return int(b)
}

// The pads of HMAC, from RFC 2104.
var innerPad, outerPad = bytes.Repeat([]byte{0x36}, sha256.BlockSize), bytes.Repeat([]byte{0x5c}, sha256.BlockSize)

// hash is one of HMAC's two passes. crypto/hmac allocates five times for each new key, and every call has a new seed.
func (s *Stream) hash(pad, message []byte) [sha256.Size]byte {
	var input [sha256.BlockSize + sha256.Size]byte
	subtle.XORBytes(input[:], s.key[:], pad)
	return sha256.Sum256(append(input[:sha256.BlockSize], message...))
}

// NewSeed draws 128 random bits, in lower-case hex.
func NewSeed() string {
	var bits [16]byte
	rand.Read(bits[:])
	return hex.EncodeToString(bits[:])
}
