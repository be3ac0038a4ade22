package access

import (
	"context"
	"crypto/sha256"
	"net/netip"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/bearer"
	"github.com/paravent-rpg/paravent/internal/share"
)

const (
	maxKnown       = 1 << 14
	maxWaiting     = 4096 // calls whose tokens are still to be looked up
	waitingParts   = 4
	maxLookUps     = 64
	maxLookUpsEach = 4 // for one network
	// wrongTokenPause keeps the turn of a look-up that found nothing, so that one
	// network's wrong tokens cost the database 400 reads a second at most.
	wrongTokenPause = 10 * time.Millisecond
	// recheckAfter is the age past which a known token is forgotten at its first failed call.
	recheckAfter = 10 * time.Second
)

// presented is a token, and the address that sent it.
type presented struct {
	token string
	from  netip.Addr
}

func (p presented) hash() [sha256.Size]byte { return sha256.Sum256([]byte(p.token)) }

// membership holds the ids of a member and of their campaign, and when their token was last looked up.
type membership struct {
	campaign, member string
	checkedAt        time.Time
}

func (m membership) isStale() bool { return time.Since(m.checkedAt) > recheckAfter }

// tokens asks the campaign service which member holds a token.
type tokens struct {
	campaigns *Campaigns
	conn      grpc.ClientConnInterface
	waiting   *share.Pool
	lookUps   *share.Queue
	// known only chooses whose limits apply: a token is still checked on every call.
	known *lru.Cache[[sha256.Size]byte, membership]
}

func newTokens(campaigns *Campaigns, conn grpc.ClientConnInterface) *tokens {
	known, _ := lru.New[[sha256.Size]byte, membership](maxKnown) // Only a size below 1 fails.
	return &tokens{
		campaigns: campaigns,
		conn:      conn,
		waiting:   share.NewPool(maxWaiting, waitingParts),
		lookUps:   share.NewQueue(maxLookUps),
		known:     known,
	}
}

func (t *tokens) recall(token presented) (membership, bool) { return t.known.Get(token.hash()) }

func (t *tokens) forget(token presented) { t.known.Remove(token.hash()) }

// lookUp asks who holds a token, when it is its network's turn, and remembers the answer.
func (t *tokens) lookUp(ctx context.Context, call *rpc.Call, token presented) (membership, error) {
	if !t.waiting.Take(call.Caller.Holder, 1) {
		return membership{}, rpc.ErrOverloaded
	}
	defer t.waiting.Release(call.Caller.Holder, 1)
	turn, err := t.lookUps.Wait(ctx, share.Holder{Network: rpc.NetworkOf(token.from)}, maxLookUpsEach)
	if err != nil {
		return membership{}, err
	}
	defer turn.End()
	ctx = metadata.NewOutgoingContext(ctx, metadata.MD{rpc.LanguageHeader: call.Header(ctx, rpc.LanguageHeader)})
	campaign, member, err := t.campaigns.LookUp(bearer.With(ctx, token.token), t.conn)
	if status.Code(err) == codes.Unauthenticated {
		time.Sleep(wrongTokenPause)
	}
	if err != nil {
		return membership{}, err
	}
	holder := membership{campaign: campaign, member: member, checkedAt: time.Now()}
	t.known.Add(token.hash(), holder)
	return holder, nil
}
