package campaign

import (
	"context"
	"sync"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/protoio/wire"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// broadcast is an entry that the readers of a feed share, with each view of it.
type broadcast struct {
	*logged

	mu    sync.Mutex
	views map[viewpoint]*campaignv1.Entry
}

// viewpoint is all that makes two readers see an entry differently.
type viewpoint struct {
	language           texts.Language
	hidden, withRecord bool
}

// Size implements feed.Item.
func (b *broadcast) Size() int { return len(b.Record.GetBody()) }

// sharedView is [handlers.view], made and encoded once for all who have the same
// viewpoint. Only its number can be read before it is sent.
func (s *handlers) sharedView(ctx context.Context, at *seat, b *broadcast, withRecord bool) (*campaignv1.Entry, error) {
	from := viewpoint{language: at.language, hidden: !at.mayRead(b.logged), withRecord: withRecord}
	b.mu.Lock()
	defer b.mu.Unlock()
	if view := b.views[from]; view != nil {
		return view, nil
	}
	spare := *b.logged
	spare.body = func() (*campaignv1.Entry, error) {
		body, err := b.body()
		return proto.CloneOf(body), err
	}
	view, err := s.view(ctx, at, &spare, withRecord)
	if err != nil {
		return nil, err
	}
	view.Sequence = 0
	rest, err := proto.Marshal(view)
	if err != nil {
		return nil, err
	}
	b.views[from] = &campaignv1.Entry{Sequence: b.Sequence}
	wire.Attach(b.views[from], rest)
	return b.views[from], nil
}

// logSource is the store as the feed reads it.
type logSource struct{ db *store.Store }

func (l logSource) Last(ctx context.Context, campaignID string) (int32, error) {
	return l.db.LastSequence(ctx, campaignID)
}

func (l logSource) After(ctx context.Context, campaignID string, sequence int32) ([]*broadcast, error) {
	entries, err := readLog(ctx, l.db, campaignID, sequence, entriesPerRead)
	return game.Map(entries, func(e *logged) *broadcast {
		return &broadcast{logged: e, views: map[viewpoint]*campaignv1.Entry{}}
	}), err
}
