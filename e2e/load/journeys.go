package load

import (
	"context"
	"errors"

	"google.golang.org/grpc/metadata"

	"github.com/paravent-rpg/paravent/e2e/load/internal/client"
	astrogationv1 "github.com/paravent-rpg/paravent/gen/paravent/astrogation/v1"
	magicv1 "github.com/paravent-rpg/paravent/gen/paravent/magic/v1"
	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

// journey is what one person does in one go.
type journey struct {
	name   string
	weight int
	travel func(context.Context, traveller) error
}

var journeys = []journey{
	{"Weigh a test and roll it", 5, asking(testOdds, rollTest)},
	{"Price, weigh and cast a spell, in French", 3, inFrench(asking(priceSpell, spellOdds, castSpell))},
	{"Take advice and charge, under house rules", 3, asking(adviseAttack, houseRuledAttack)},
	{"Weigh a jump, roll it, take advice on its symbols", 2, jumpAndSpend},
	{"Roll initiative for six and advance", 2, startCombat},
	{"Log a roll and read it back", 3, logAndRead},
	{"Log a roll and see it on the live feed", 1, logAndWatch},
	{"An evening: a session, a fight, an undo, a request and the recap", 1, playEvening},
}

// anyHouseRule leaves the riding total alone, so that the usual check holds.
const anyHouseRule = `, "houseRules": {"ridingActivity": {"max": 60}}`

var (
	// 3 hits or more on 12 dice: 1 - (2¹² + 12·2¹¹ + 66·2¹⁰) / 3¹².
	testOdds = newCall(shadowrunv1.ShadowrunService_GetTestOdds_FullMethodName, `"test": {"pool": 12, "threshold": 3}`,
		func(r *shadowrunv1.GetTestOddsResponse) error {
			return expectChance(r.GetOdds().GetSuccess(), 1-(4096+12*2048+66*1024)/531441.0)
		})
	priceSpell = newCall(magicv1.MagicService_PriceSpell_FullMethodName, overcast,
		func(r *magicv1.PriceSpellResponse) error { return expect("cost", r.GetCost(), 13) })
	spellOdds = newCall(magicv1.MagicService_GetSpellOdds_FullMethodName, overcast,
		func(r *magicv1.GetSpellOddsResponse) error { return expectChance(r.GetOdds().GetSuccess(), 0.7) })
	adviseAttack = newCall(mountedv1.MountedService_AdviseAttack_FullMethodName, charge+anyHouseRule,
		func(r *mountedv1.AdviseAttackResponse) error {
			return expect("having choices", len(r.GetChoices()) > 1, true)
		})
	houseRuledAttack = newCall(resolveAttack.FullName, charge+anyHouseRule, resolveAttack.check)
	jumpOdds         = newCall(astrogationv1.AstrogationService_GetJumpOdds_FullMethodName, jump,
		func(r *astrogationv1.GetJumpOddsResponse) error {
			return expectChance(r.GetOdds().GetTriumph(), 1-121.0/144)
		})
	rollInitiative = rollInitiativeOf(6)
)

// traveller is what one journey calls with.
type traveller struct {
	to       *client.Client
	via      client.Transport
	campaign campaign
	checked  bool
}

func asking(calls ...*call) func(context.Context, traveller) error {
	return func(ctx context.Context, t traveller) error {
		for _, c := range calls {
			if _, err := c.ask(ctx, t.via, t.checked); err != nil {
				return err
			}
		}
		return nil
	}
}

func inFrench(travel func(context.Context, traveller) error) func(context.Context, traveller) error {
	return func(ctx context.Context, t traveller) error {
		return travel(metadata.AppendToOutgoingContext(ctx, "accept-language", "fr-FR,fr;q=0.9,en;q=0.8"), t)
	}
}

func jumpAndSpend(ctx context.Context, t traveller) error {
	if _, err := jumpOdds.ask(ctx, t.via, t.checked); err != nil {
		return err
	}
	rolled, err := rollJump.ask(ctx, t.via, t.checked)
	if err != nil {
		return err
	}
	plot := rolled.(*astrogationv1.RollJumpResponse).GetPlot()
	request := &astrogationv1.AdviseSymbolsRequest{Spending: &astrogationv1.Spending{Plot: plot}}
	response := &astrogationv1.AdviseSymbolsResponse{}
	return t.via.Invoke(ctx, astrogationv1.AstrogationService_AdviseSymbols_FullMethodName, request, response)
}

func startCombat(ctx context.Context, t traveller) error {
	rolled, err := rollInitiative.ask(ctx, t.via, t.checked)
	if err != nil {
		return err
	}
	request := &shadowrunv1.AdvanceCombatRequest{Combat: rolled.(*shadowrunv1.RollInitiativeResponse).GetCombat()}
	response := &shadowrunv1.AdvanceCombatResponse{}
	return t.via.Invoke(ctx, shadowrunv1.ShadowrunService_AdvanceCombat_FullMethodName, request, response)
}

func logAndRead(ctx context.Context, t traveller) error {
	sequence, err := t.campaign.roll(ctx, t.via, t.checked)
	if err != nil {
		return err
	}
	return t.campaign.read(ctx, t.via, sequence-1, 1)
}

func logAndWatch(ctx context.Context, t traveller) error {
	sequence, err := t.campaign.roll(ctx, t.via, t.checked)
	if err != nil {
		return err
	}
	feed, err := t.campaign.watch(ctx, t.to, sequence-1)
	if err != nil {
		return err
	}
	return errors.Join(expectEvent(feed, sequence), feed.Close())
}
