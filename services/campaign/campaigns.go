package campaign

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

const longestDeletion = 10 * time.Minute

func (s *handlers) CreateCampaign(ctx context.Context, req *campaignv1.CreateCampaignRequest) (*campaignv1.CreateCampaignResponse, error) {
	name, err := cleanName(req.GetName())
	if err != nil {
		return nil, err
	}
	campaign := &campaignv1.Campaign{Id: newID(), Name: name, CreateTime: timestamppb.New(time.Now().Truncate(time.Millisecond))}
	gm := &campaignv1.Member{
		Id: newID(), Role: campaignv1.Role_ROLE_GM,
		Name: cmp.Or(strings.TrimSpace(req.GetGmName()), s.texts.Word(languageOf(ctx), explain.Say("gm"))),
	}
	token, hash := newToken()
	d := announce(&campaignv1.Change{Kind: &campaignv1.Change_CampaignCreated{CampaignCreated: campaign}})
	d.Campaign, d.Member, d.TokenHash = campaign, gm, hash
	empty := &store.Table{Campaign: campaign, Member: gm, Head: store.Head{NextSecret: chain.NewSecret()}}
	done, err := s.commit(ctx, &seat{Table: empty, author: campaignv1.Author_AUTHOR_ACTOR}, d)
	if err != nil {
		return nil, err
	}
	head := publicHead(store.Head{Sequence: d.Sequence, Hash: done.entry.Record.GetHash(), NextSecret: d.NextSecret})
	return &campaignv1.CreateCampaignResponse{Campaign: campaign, GmToken: token, Gm: gm, Head: head}, nil
}

func (s *handlers) GetCampaign(ctx context.Context, req *campaignv1.GetCampaignRequest) (*campaignv1.GetCampaignResponse, error) {
	at, err := s.sit(ctx, req)
	if err != nil {
		return nil, err
	}
	return &campaignv1.GetCampaignResponse{Campaign: at.Campaign, Head: publicHead(at.Head)}, nil
}

func (s *handlers) UpdateCampaign(ctx context.Context, req *campaignv1.UpdateCampaignRequest) (*campaignv1.UpdateCampaignResponse, error) {
	done, err := s.write(ctx, req, func(_ context.Context, at *seat) (*draft, error) {
		err := at.needGM()
		if err == nil && req.Name != nil {
			at.Campaign.Name, err = cleanName(req.GetName())
		}
		if err != nil {
			return nil, err
		}
		if req.TableDiceAllowed != nil {
			at.Campaign.TableDiceAllowed = req.GetTableDiceAllowed()
		}
		shown := proto.CloneOf(at.Campaign)
		shown.Rules = nil
		d := announce(&campaignv1.Change{Kind: &campaignv1.Change_CampaignUpdated{CampaignUpdated: shown}})
		d.Campaign = at.Campaign
		return d, nil
	})
	if err != nil {
		return nil, err
	}
	return &campaignv1.UpdateCampaignResponse{Campaign: done.at.Campaign}, nil
}

func (s *handlers) SetRules(ctx context.Context, req *campaignv1.SetRulesRequest) (*campaignv1.SetRulesResponse, error) {
	done, err := s.write(ctx, req, func(ctx context.Context, at *seat) (*draft, error) {
		if err := at.needGM(); err != nil {
			return nil, err
		}
		chosen := &campaignv1.TableRules{Game: req.GetGame(), Pack: req.GetPack(), HouseRules: req.GetHouseRules()}
		if err := checkSize("houseRules", chosen, s.limits.houseRulesBytes); err != nil {
			return nil, err
		}
		pack, _, err := s.games.Merge(ctx, chosen, at.language)
		if err != nil {
			return nil, games.MoveFields(err, func(field string) string {
				return strings.NewReplacer("options.pack", "pack", "houseRules", "houseRules."+games.Name(req.GetGame())).Replace(field)
			})
		}
		chosen.Pack, chosen.Digest = pack.GetName(), pack.GetDigest()
		others := slices.DeleteFunc(at.Campaign.GetRules(), func(r *campaignv1.TableRules) bool { return r.GetGame() == req.GetGame() })
		at.Campaign.Rules = slices.SortedFunc(slices.Values(append(others, chosen)), func(a, b *campaignv1.TableRules) int {
			return cmp.Compare(a.GetGame(), b.GetGame())
		})
		d := announce(&campaignv1.Change{Kind: &campaignv1.Change_RulesSet{RulesSet: chosen}})
		d.Campaign = at.Campaign
		return d, nil
	})
	if err != nil {
		return nil, err
	}
	return &campaignv1.SetRulesResponse{Campaign: done.at.Campaign}, nil
}

func (s *handlers) DeleteCampaign(ctx context.Context, req *campaignv1.DeleteCampaignRequest) (*campaignv1.DeleteCampaignResponse, error) {
	at, err := s.sit(ctx, req)
	if err != nil {
		return nil, err
	}
	if err := at.needGM(); err != nil {
		return nil, err
	}
	// Once it has begun, the GM has no token with which to ask again.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), longestDeletion)
	defer cancel()
	if err := s.store.DeleteCampaign(ctx, req.GetCampaignId()); err != nil {
		return nil, err
	}
	s.feed.Wake(req.GetCampaignId())
	return &campaignv1.DeleteCampaignResponse{}, nil
}

// publicHead shows the commitment in place of the secret.
func publicHead(head store.Head) *campaignv1.Head {
	return &campaignv1.Head{Sequence: head.Sequence, Hash: head.Hash, NextCommitment: chain.Hash(head.NextSecret)}
}

// rulesFor returns the table's choice for a game, which is the default pack until the GM makes one.
func (at *seat) rulesFor(game commonv1.Game) *campaignv1.TableRules {
	for _, rules := range at.Campaign.GetRules() {
		if rules.GetGame() == game {
			return rules
		}
	}
	return &campaignv1.TableRules{Game: game}
}
