package packs

import (
	"google.golang.org/protobuf/proto"
)

// A table sends the same house rules with every call, and merging, checking and
// digesting them costs a hundred times the ruling. The latest few are kept.
const (
	recentPacks = 32
	// maxRecentBytes bounds the memory of a kept pack, which grows with its house rules.
	maxRecentBytes = 4 << 10
)

type recentKey struct{ pack, houseRules string }

// underHouseRules returns a pack as some house rules change it.
func (s *Set[M, R]) underHouseRules(base *Pack[M, R], houseRules M) (*Pack[M, R], error) {
	// Equal bytes are equal rules. The converse may fail, which costs only a merge.
	encoded, err := proto.Marshal(houseRules)
	if err != nil {
		return nil, err
	}
	key := recentKey{pack: base.Info.GetName(), houseRules: string(encoded)}
	if pack, kept := s.recent.Get(key); kept {
		return pack, nil
	}
	pack, err := s.derive(proto.CloneOf(base.Info), base.Message, houseRules, &merger{})
	if err == nil && len(encoded) <= maxRecentBytes {
		s.recent.Add(key, pack)
	}
	return pack, err
}
