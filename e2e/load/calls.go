package load

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/paravent-rpg/paravent/e2e/load/internal/client"
	"github.com/paravent-rpg/paravent/e2e/load/internal/drive"
	astrogationv1 "github.com/paravent-rpg/paravent/gen/paravent/astrogation/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	magicv1 "github.com/paravent-rpg/paravent/gen/paravent/magic/v1"
	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
)

// The situations. None gives dice, so every call draws a seed and has an answer of its own.
const (
	charge = `"attack": {"rider": {"offensiveBonus": 108, "riding": 67, "quicknessBonus": 7, "shieldBonus": 25,
		"grip": "GRIP_WEAPON_AND_SHIELD"},
		"mount": {"typeBonus": 30, "sizeBonus": 10, "defensiveBonus": 40},
		"charging": true, "difficulty": "DIFFICULTY_HARD", "ridingActivity": 20, "phase": "PHASE_DELIBERATE"}`
	overcast = `"casting": {"spell": {"baseCost": 2, "duration": "DURATION_ROUND", "range": "RANGE_10_FEET", "area": "AREA_ONE_TARGET"},
		"scaling": {"duration": {"to": "DURATION_HOUR"}, "range": {"times": 3}, "area": {"to": "AREA_TWO_TARGETS"}},
		"caster": {"level": 10, "baseSpellBonus": 20, "powerPoints": 30}}`
	jump = `"jump": {"pilot": {"intellect": 2, "astrogation": 4},
		"route": {"originCharts": "CHARTS_MAJOR_ROUTE", "destinationCharts": "CHARTS_LITTLE_TRAVELED", "distance": "DISTANCE_TWO_REGIONS"}}`
)

var (
	emptyCall = newCall(mountedv1.MountedService_MergeRules_FullMethodName, "", func(r *mountedv1.MergeRulesResponse) error {
		return expect("size", proto.Size(r), 0)
	})
	rollTest      = rollTestOf(12)
	resolveAttack = newCall(mountedv1.MountedService_ResolveAttack_FullMethodName, charge, func(r *mountedv1.ResolveAttackResponse) error {
		faces, err := facesOf(r.GetReport(), 1)
		if err != nil || len(faces) > 1 { // The d100 was open-ended.
			return err
		}
		return expect("riding total", r.GetRidingTotal(), faces[0]+77)
	})
	castSpell = newCall(magicv1.MagicService_CastSpell_FullMethodName, overcast, func(r *magicv1.CastSpellResponse) error {
		faces, err := facesOf(r.GetReport(), 1)
		if err != nil {
			return err
		}
		return cmp.Or(expect("success", r.GetSuccess(), faces[0] > 30), expect("power points", r.GetCaster().GetPowerPoints(), 30-13))
	})
	rollJump = newCall(astrogationv1.AstrogationService_RollJump_FullMethodName, jump, func(r *astrogationv1.RollJumpResponse) error {
		_, err := facesOf(r.GetReport(), 7)
		return cmp.Or(err, expect("difficulty", r.GetPool().GetDifficulty(), 3),
			expect("success", r.GetSuccess(), r.GetResult().GetNetSuccesses() > 0))
	})
)

func rollTestOf(pool int) *call {
	situation := fmt.Sprintf(`"test": {"pool": %d, "threshold": 3}`, pool)
	return newCall(shadowrunv1.ShadowrunService_RollTest_FullMethodName, situation, func(r *shadowrunv1.RollTestResponse) error {
		faces, err := facesOf(r.GetReport(), pool)
		var hits int32
		for _, face := range faces {
			if face >= 5 {
				hits++
			}
		}
		return cmp.Or(err, expect("dice", len(faces), pool), expect("hits", r.GetHits(), hits))
	})
}

func rollInitiativeOf(combatants int) *call {
	c := newCall(shadowrunv1.ShadowrunService_RollInitiative_FullMethodName, `"initiative": {"combat": {}}`,
		func(r *shadowrunv1.RollInitiativeResponse) error {
			_, err := facesOf(r.GetReport(), combatants)
			return cmp.Or(err, expect("places", len(r.GetOrder().GetPlaces()), combatants))
		})
	combat := c.request.(*shadowrunv1.RollInitiativeRequest).GetInitiative().GetCombat()
	for i := range combatants {
		runner := &shadowrunv1.Runner{Name: fmt.Sprintf("Ganger %03d", i), Body: 4, Reaction: 4, Intuition: 3, Willpower: 3}
		combat.Combatants = append(combat.Combatants, &shadowrunv1.Combatant{Runner: runner})
	}
	return c
}

// call is one request, and a check of its answer that follows from the rules.
type call struct {
	*rpcinfo.Method

	request proto.Message
	check   func(proto.Message) error
}

// newCall takes the members of the request, as JSON.
func newCall[Response proto.Message](name, members string, check func(Response) error) *call {
	method := client.Method(name)
	request := method.Request.New().Interface()
	if err := protojson.Unmarshal([]byte("{"+members+"}"), request); err != nil {
		panic(err) // The requests are written in this package, so its test would have met this.
	}
	return &call{Method: method, request: request, check: func(response proto.Message) error {
		if err := check(response.(Response)); err != nil {
			return fmt.Errorf("wrong answer to %s: %w", name, err)
		}
		return nil
	}}
}

func (c *call) name() string { return string(c.Descriptor.Name()) }

// ask encodes the request and decodes the answer, as a generated client does.
func (c *call) ask(ctx context.Context, via client.Transport, checked bool) (proto.Message, error) {
	response := c.Response.New().Interface()
	if err := via.Invoke(ctx, c.FullName, c.request, response); err != nil || !checked {
		return response, err
	}
	return response, c.check(response)
}

func (c *call) overGRPC(to *client.Client) drive.Work {
	return func(ctx context.Context, job drive.Job) error {
		_, err := c.ask(ctx, to.GRPC, job.Checked)
		return err
	}
}

// undecoded is overGRPC for a client that, as over REST, decodes only the answers that it checks.
func (c *call) undecoded(to *client.Client) drive.Work {
	return func(ctx context.Context, job drive.Job) error {
		if job.Checked {
			_, err := c.ask(ctx, to.GRPC, true)
			return err
		}
		return to.GRPC.Invoke(ctx, c.FullName, c.request, &emptypb.Empty{}) // It keeps the fields as bytes.
	}
}

// overREST reads every answer to its end, and parses those that it checks.
func (c *call) overREST(to *client.Client) drive.Work {
	body, err := protojson.Marshal(c.request)
	return func(ctx context.Context, job drive.Job) error {
		if err != nil {
			return err
		}
		if job.Checked {
			_, err := c.ask(ctx, to.REST, true)
			return err
		}
		return to.REST.Do(ctx, c.Verb, c.Route, body, io.Discard)
	}
}

// facesOf returns a report's faces, once it has seen that the working is there and that the dice follow from the seed.
func facesOf(report *commonv1.Report, atLeast int) ([]int32, error) {
	rolled := report.GetRoll().GetDice()
	if report.GetSummary() == "" || len(report.GetSteps()) == 0 || len(rolled) < atLeast {
		return nil, errors.New("the report lacks its summary, its steps or some dice")
	}
	stream := dice.NewStream(report.GetRoll().GetSeed())
	faces := make([]int32, len(rolled))
	for i, die := range rolled {
		faces[i] = die.GetFace()
		if int(faces[i]) != stream.Face(int(die.GetSides())) {
			return nil, fmt.Errorf("die %d does not follow from the seed", i)
		}
	}
	return faces, nil
}

func expect[T comparable](what string, got, want T) error {
	if got != want {
		return fmt.Errorf("%s is %v, should be %v", what, got, want)
	}
	return nil
}

func expectChance(got, want float64) error {
	if math.Abs(got-want) > 1e-9 {
		return fmt.Errorf("the chance is %v, should be %v", got, want)
	}
	return nil
}
