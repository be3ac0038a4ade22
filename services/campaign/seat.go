package campaign

import (
	"context"
	"errors"
	"strings"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/bearer"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

const (
	public  = campaignv1.Visibility_VISIBILITY_PUBLIC
	private = campaignv1.Visibility_VISIBILITY_PRIVATE
	blind   = campaignv1.Visibility_VISIBILITY_BLIND
)

// request is what every call on a campaign has.
type request interface {
	proto.Message
	GetCampaignId() string
}

// seat is a caller's place at a table, which decides all that they may see and do.
// Its Member is the one in whose name they act.
type seat struct {
	*store.Table

	author   campaignv1.Author
	language texts.Language
}

func newID() string { return chain.Random(12) }

// newToken has a prefix so that people, and secret scanners, can tell what it is.
func newToken() (token, hash string) {
	token = "pvm_" + chain.Random(24)
	return token, chain.Hash(token)
}

// identify finds the table that the caller's token opens.
func (s *handlers) identify(ctx context.Context, asked store.Request) (*store.Table, error) {
	token := bearer.Token(ctx)
	if token == "" {
		return nil, fault.New(fault.Unauthenticated, "token.missing").With("credential", "token")
	}
	table, err := s.store.Table(ctx, chain.Hash(token), asked)
	if errors.Is(err, store.ErrNotFound) {
		return nil, fault.New(fault.Unauthenticated, "token.unknown").With("credential", "token")
	}
	s.logOutage(ctx, err)
	return table, err
}

// sit checks the caller's token against the campaign that a request names.
func (s *handlers) sit(ctx context.Context, req request) (*seat, error) {
	asked := store.Request{ID: requestID(req)}
	if r, ok := req.(interface{ GetAsMemberId() string }); ok {
		asked.MemberID = r.GetAsMemberId()
	}
	table, err := s.identify(ctx, asked)
	if err != nil {
		return nil, err
	}
	if table.Campaign.GetId() != req.GetCampaignId() {
		return nil, fault.New(fault.PermissionDenied, "token.other_campaign")
	}
	at := &seat{Table: table, author: campaignv1.Author_AUTHOR_ACTOR, language: languageOf(ctx)}
	if asked.MemberID == "" || asked.MemberID == at.Member.GetId() {
		return at, nil
	}
	if !at.isGM() {
		return nil, fault.At(fault.PermissionDenied, "asMemberId", "gm_only")
	}
	at.author = campaignv1.Author_AUTHOR_GM
	at.Member, err = s.member(ctx, at, "asMemberId", asked.MemberID)
	return at, err
}

func (s *handlers) member(ctx context.Context, at *seat, field, id string) (*campaignv1.Member, error) {
	member, err := s.store.Member(ctx, at.Campaign.GetId(), id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, fault.At(fault.NotFound, field, "member.unknown", explain.Text("got", spelling.Clip(id)))
	}
	return member, err
}

func (at *seat) isGM() bool { return at.Member.GetRole() == campaignv1.Role_ROLE_GM }

func (at *seat) needGM() error {
	if !at.isGM() {
		return fault.New(fault.PermissionDenied, "gm_only")
	}
	return nil
}

func (at *seat) mayRead(entry *logged) bool {
	return entry.isOpen() || at.isGM() || entry.ReaderID == at.Member.GetId()
}

func (at *seat) mayUse(sheet *campaignv1.Sheet) bool {
	return at.isGM() || sheet.GetShared() || sheet.GetOwnerId() == at.Member.GetId()
}

func languageOf(ctx context.Context) texts.Language {
	lang, _ := rpc.Language(ctx, nil) // Only a request's own options can name a wrong one.
	return lang
}

// cleanName trims a name, and refuses one that is then empty.
func cleanName(name string) (string, error) {
	if name = strings.TrimSpace(name); name == "" {
		return "", fault.Invalid("name", "field.empty")
	}
	return name, nil
}
