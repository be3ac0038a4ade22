package dice

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"hash"
	"strconv"
)

// Stream is the endless run of faces that a seed stands for. It is part of the
// contract and never changes: block i is HMAC-SHA256 of i in decimal, keyed by
// the seed, and the blocks' bytes are read in order.
type Stream struct {
	mac    hash.Hash
	blocks int64
	block  [sha256.Size]byte
	unread []byte
}

// NewStream starts the stream of a seed.
func NewStream(seed string) *Stream {
	return &Stream{mac: hmac.New(sha256.New, []byte(seed))}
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
	if len(s.unread) == 0 {
		if s.blocks > 0 {
			s.mac.Reset()
		}
		s.mac.Write(strconv.AppendInt(s.block[:0], s.blocks, 10))
		s.unread = s.mac.Sum(s.block[:0])
		s.blocks++
	}
	b := s.unread[0]
	s.unread = s.unread[1:]
	return int(b)
}

// NewSeed draws 128 random bits, in lower-case hex.
func NewSeed() string {
	var bits [16]byte
	rand.Read(bits[:])
	return hex.EncodeToString(bits[:])
}
