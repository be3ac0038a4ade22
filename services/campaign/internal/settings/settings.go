// Package settings drafts a new campaign, and the changes to its name, its table dice and its rules.
package settings

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/limits"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
)

// Service drafts changes to settings.
type Service struct {
	Games  *games.Client
	Texts  *texts.Catalog
	Limits *limits.Limits
}

// Create drafts the first entry of a campaign, with its GM and their token.
func (s *Service) Create(req *campaignv1.CreateCampaignRequest, lang texts.Language) (*journal.Draft, error) {
	name, err := limits.CleanName(req.GetName())
	if err != nil {
		return nil, err
	}
	gmName := cmp.Or(strings.TrimSpace(req.GetGmName()), s.Texts.Word(lang, explain.Say("gm")))
	campaign := &campaignv1.Campaign{
		Id: chain.NewID(), Name: name, CreateTime: timestamppb.New(time.Now().Truncate(time.Millisecond)),
		Managed: req.GetManaged(), Labels: req.GetLabels(),
	}
	draft := journal.DraftPublicChange(&campaignv1.Change{Kind: &campaignv1.Change_CampaignCreated{CampaignCreated: campaign}})
	draft.Campaign = campaign
	draft.Member = &campaignv1.Member{Id: chain.NewID(), Name: gmName, Role: campaignv1.Role_ROLE_GM}
	draft.Token = rights.NewToken()
	return draft, nil
}

// Update drafts a new name, or a new choice on table dice. It changes the caller's Campaign.
func (s *Service) Update(_ context.Context, caller *rights.Caller, req *campaignv1.UpdateCampaignRequest) (*journal.Draft, error) {
	if err := caller.RequireGM(""); err != nil {
		return nil, err
	}
	campaign := caller.Campaign
	if req.Name != nil {
		name, err := limits.CleanName(req.GetName())
		if err != nil {
			return nil, err
		}
		campaign.Name = name
	}
	if req.TableDiceAllowed != nil {
		campaign.TableDiceAllowed = req.GetTableDiceAllowed()
	}
	logged := proto.CloneOf(campaign)
	logged.Rules = nil
	draft := journal.DraftPublicChange(&campaignv1.Change{Kind: &campaignv1.Change_CampaignUpdated{CampaignUpdated: logged}})
	draft.Campaign = campaign
	return draft, nil
}

// SetRules drafts one game's pack and house rules, once that game has accepted them. It changes the caller's Campaign.
func (s *Service) SetRules(ctx context.Context, caller *rights.Caller, req *campaignv1.SetRulesRequest) (*journal.Draft, error) {
	if err := caller.RequireGM(""); err != nil {
		return nil, err
	}
	chosen := &campaignv1.TableRules{Game: req.GetGame(), Pack: req.GetPack(), HouseRules: req.GetHouseRules()}
	if err := limits.CheckSize("houseRules", chosen, s.Limits.HouseRulesBytes); err != nil {
		return nil, err
	}
	pack, _, err := s.Games.Merge(ctx, chosen, caller.Language)
	if err != nil {
		inRequest := strings.NewReplacer("options.pack", "pack", "houseRules", "houseRules."+games.Name(req.GetGame()))
		return nil, games.MoveFields(err, inRequest.Replace)
	}
	chosen.Pack = pack.GetName()
	chosen.Digest = pack.GetDigest()

	campaign := caller.Campaign
	campaign.Rules = slices.DeleteFunc(campaign.Rules, func(r *campaignv1.TableRules) bool { return r.GetGame() == req.GetGame() })
	campaign.Rules = append(campaign.Rules, chosen)
	slices.SortFunc(campaign.Rules, func(a, b *campaignv1.TableRules) int { return cmp.Compare(a.GetGame(), b.GetGame()) })
	draft := journal.DraftPublicChange(&campaignv1.Change{Kind: &campaignv1.Change_RulesSet{RulesSet: chosen}})
	draft.Campaign = campaign
	return draft, nil
}
