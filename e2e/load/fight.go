package load

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/paravent-rpg/paravent/e2e/load/internal/client"
	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

const (
	// fighters is how many linked sheets the usual fight has.
	fighters = 8
	// shotsEach is how often a combatant fires at their place. A house rule allows so many that nine entries in ten are attacks.
	shotsEach = 10
	// healAt is the number of boxes at which a target is healed. One more shot cannot then fill a track of 60.
	healAt = 40
)

// character is as large as a sheet imported from Chummer. Its long tracks let a fight go on for as long as a test does.
var character = `{"edge": 3, "edgePoints": 3, "body": 4, "agility": 5, "reaction": 4, "strength": 3, "charisma": 3, "intuition": 4,
	"logic": 3, "willpower": 4, "armor": 6, "impactArmor": 4, "extraPhysicalBoxes": 50, "extraStunBoxes": 50, "painTolerance": 50,
	"skills": [{"name": "Pistols", "rating": 4}, {"name": "Perception", "rating": 3}, {"name": "Dodge", "rating": 2}` +
	numbered(17, `, {"name": "Lore of district %d", "rating": 2, "attribute": "ATTRIBUTE_LOGIC", "specialization": "Gangs"}`) + `],
	"weapons": [{"name": "Pistol", "skill": "Pistols", "damage": 5, "recoilCompensation": 10, "modes": ["ATTACK_MODE_SEMI_AUTOMATIC"]}` +
	numbered(5, `, {"name": "Spare pistol %d", "skill": "Pistols", "damage": 4, "modes": ["ATTACK_MODE_SINGLE_SHOT"]}`) + `]}`

func numbered(count int, format string) string {
	var all strings.Builder
	for i := range count {
		fmt.Fprintf(&all, format, i+1)
	}
	return all.String()
}

// send makes a campaign call as the GM. The request is written as the members of a JSON object.
func (c campaign) send(ctx context.Context, via client.Transport, name string, response proto.Message, members string, args ...any) error {
	request := client.Method(name).Request.New().Interface()
	text := fmt.Sprintf(`{"campaignId": %q, %s}`, c.id, fmt.Sprintf(members, args...))
	if err := protojson.Unmarshal([]byte(text), request); err != nil {
		return err
	}
	return via.Invoke(c.signIn(ctx), name, request, response)
}

func (c campaign) createSheet(ctx context.Context, via client.Transport, name, kind, state string) (id string, err error) {
	var created campaignv1.CreateSheetResponse
	err = c.send(ctx, via, campaignv1.CampaignService_CreateSheet_FullMethodName, &created,
		`"name": %q, "state": {"shadowrun": {%q: %s}}`, name, kind, state)
	return created.GetSheet().GetId(), err
}

// fight is a combat of linked sheets, which one caller plays.
type fight struct {
	campaign

	via    client.Transport
	combat string
	sheets []string

	order *shadowrunv1.TurnOrder
	shots int              // fired at the present place
	boxes map[string]int32 // dealt to each sheet since it was healed
}

// startFight creates the sheets, and rolls initiative.
func (c campaign) startFight(ctx context.Context, via client.Transport, combatants int) (*fight, error) {
	f := &fight{campaign: c, via: via, boxes: map[string]int32{}}
	var links []string
	for i := range combatants {
		id, err := c.createSheet(ctx, via, fmt.Sprint("Runner ", i+1), "runner", character)
		if err != nil {
			return nil, err
		}
		f.sheets = append(f.sheets, id)
		links = append(links, fmt.Sprintf(`{"runner": {"sheetId": %q}}`, id))
	}
	var err error
	f.combat, err = c.createSheet(ctx, via, "Fight", "combat", `{"combatants": [`+strings.Join(links, ", ")+`]}`)
	if err != nil {
		return nil, err
	}
	return f, f.rollInitiative(ctx)
}

// startLongFight starts a fight under the house rule that [fight.attack] needs.
func (c campaign) startLongFight(ctx context.Context, via client.Transport, combatants int) (*fight, error) {
	err := c.send(ctx, via, campaignv1.CampaignService_SetRules_FullMethodName, &campaignv1.SetRulesResponse{},
		`"game": "GAME_SHADOWRUN", "houseRules": {"shadowrun": {"budget": {"simpleActions": %d}}}`, shotsEach)
	if err != nil {
		return nil, err
	}
	return c.startFight(ctx, via, combatants)
}

// play logs one action on the combat.
func (f *fight) play(ctx context.Context, action *campaignv1.ShadowrunAction) (*campaignv1.Entry, error) {
	request := &campaignv1.CreateEntryRequest{
		CampaignId: f.id, RequestId: rand.Text(), Sheets: []*campaignv1.SheetReference{{SheetId: f.combat}},
		Action: &campaignv1.Action{Game: &campaignv1.Action_Shadowrun{Shadowrun: action}},
	}
	var response campaignv1.CreateEntryResponse
	err := f.via.Invoke(f.signIn(ctx), campaignv1.CampaignService_CreateEntry_FullMethodName, request, &response)
	return response.GetEntry(), err
}

func (f *fight) rollInitiative(ctx context.Context) error {
	request := &shadowrunv1.RollInitiativeRequest{Initiative: &shadowrunv1.Initiative{}}
	entry, err := f.play(ctx, &campaignv1.ShadowrunAction{Call: &campaignv1.ShadowrunAction_RollInitiative{RollInitiative: request}})
	f.order = entry.GetResult().GetShadowrun().GetRollInitiative().GetOrder()
	return err
}

// nextPlace ends the present place, and starts a new turn after the last one.
func (f *fight) nextPlace(ctx context.Context) error {
	request := &shadowrunv1.AdvanceCombatRequest{}
	entry, err := f.play(ctx, &campaignv1.ShadowrunAction{Call: &campaignv1.ShadowrunAction_AdvanceCombat{AdvanceCombat: request}})
	if err != nil {
		return err
	}
	f.shots = 0
	f.order = entry.GetResult().GetShadowrun().GetAdvanceCombat().GetOrder()
	if f.order.GetTurnOver() {
		return f.rollInitiative(ctx)
	}
	return nil
}

func (f *fight) heal(ctx context.Context, sheet string) error {
	request := &shadowrunv1.RestoreRunnerRequest{Restoration: &shadowrunv1.Restoration{Combatant: sheet, AllPhysical: true, AllStun: true}}
	_, err := f.play(ctx, &campaignv1.ShadowrunAction{Call: &campaignv1.ShadowrunAction_RestoreRunner{RestoreRunner: request}})
	delete(f.boxes, sheet)
	return err
}

// opponents returns the sheets of the one who is acting, and of the next in the order.
func (f *fight) opponents() (shooter, target string, err error) {
	places := f.order.GetPlaces()
	for i, place := range places {
		if place.GetStage() == shadowrunv1.Stage_STAGE_ACTING {
			return place.GetSheetId(), places[(i+1)%len(places)].GetSheetId(), nil
		}
	}
	return "", "", errors.New("nobody is acting in the fight")
}

// shoot logs one shot, and checks that the target's sheet holds every box that it was dealt.
func (f *fight) shoot(ctx context.Context, shooter, target string) (*campaignv1.Entry, error) {
	request := &shadowrunv1.ResolveAttackRequest{
		Attack: &shadowrunv1.Attack{WeaponName: "Pistol", Combatant: shooter, OpposingCombatant: target},
	}
	entry, err := f.play(ctx, &campaignv1.ShadowrunAction{Call: &campaignv1.ShadowrunAction_ResolveAttack{ResolveAttack: request}})
	if err != nil {
		return nil, err
	}
	answer := entry.GetResult().GetShadowrun().GetResolveAttack()
	f.shots++
	f.boxes[target] += answer.GetResult().GetBoxes()
	marked := answer.GetOpponent().GetPhysicalDamage() + answer.GetOpponent().GetStunDamage()
	return entry, expect("the boxes on the target's sheet", marked, f.boxes[target])
}

// attack logs one attack, and then any turn-keeping or healing that the next one needs.
func (f *fight) attack(ctx context.Context) error {
	shooter, target, err := f.opponents()
	if err != nil {
		return err
	}
	if _, err := f.shoot(ctx, shooter, target); err != nil {
		return err
	}
	if f.boxes[target] >= healAt {
		if err := f.heal(ctx, target); err != nil {
			return err
		}
	}
	if f.shots == shotsEach {
		return f.nextPlace(ctx)
	}
	return nil
}
